<script setup lang="ts">
import { onMenu, send } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import { isTyping, useKey } from '../ui/keys'

const history = useView('history.view')

async function travel(way: 'undo' | 'redo'): Promise<void> {
  const label = await send(`history.${way}`)
  if (label === null) inform(`There is nothing to ${way}.`)
  else if (label) inform(`${way === 'undo' ? 'Undone' : 'Redone'}: ${label}`)
}

/** In a box with text in it, the keys undo typing. */
const isEditingText = (): boolean =>
  isTyping() && (document.activeElement as HTMLInputElement).value !== ''

for (const way of ['undo', 'redo'] as const) {
  onMenu(way, () => void (isEditingText() ? document.execCommand(way) : travel(way)))
}
useKey('ctrl+z', () => !isEditingText() && travel('undo'))
for (const key of ['ctrl+shift+z', 'ctrl+y']) useKey(key, () => !isEditingText() && travel('redo'))
</script>

<template>
  <div class="pair">
    <button
      :disabled="!history?.undo"
      :aria-label="`Undo ${history?.undo ?? ''}`"
      :title="history?.undo ? `Undo: ${history.undo} (Ctrl Z)` : 'Nothing to undo'"
      @click="travel('undo')"
    >
      Undo
    </button>
    <button
      :disabled="!history?.redo"
      :aria-label="`Redo ${history?.redo ?? ''}`"
      :title="history?.redo ? `Redo: ${history.redo} (Ctrl Shift Z)` : 'Nothing to redo'"
      @click="travel('redo')"
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="m10 2 4 4-4 4m4-4H6a4 4 0 0 0 0 8h3" />
      </svg>
    </button>
  </div>
</template>

<style scoped>
.pair {
  display: flex;
}

button:first-child {
  border-radius: 0.45rem 0 0 0.45rem;
}

button:last-child {
  padding-inline: 0.45rem;
  border-left: 0;
  border-radius: 0 0.45rem 0.45rem 0;
}

svg {
  width: 1rem;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.6;
}
</style>
