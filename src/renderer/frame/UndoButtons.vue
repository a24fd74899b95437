<script setup lang="ts">
import { onMenu, send } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import GameIcon from '../ui/GameIcon.vue'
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
      <GameIcon name="clockwise-rotation" />
    </button>
  </div>
</template>

<style scoped>
.pair {
  display: flex;

  > :first-child {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  > :last-child {
    padding-inline: 0.45rem;
    border-left: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
}
</style>
