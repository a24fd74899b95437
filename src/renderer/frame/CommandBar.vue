<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Reading } from '@shared/actions'
import type { PhraseHelp } from '@shared/contract/play'
import { messageOf } from '@shared/refusal'
import { ask, onMenu } from '../api/bridge'
import SearchResults from '../journal/SearchResults.vue'
import { useResolver } from '../stores/resolver-store'
import { useKey } from '../ui/keys'

const resolver = useResolver()
const input = useTemplateRef('input')
const results = useTemplateRef('results')
const line = ref('')
const reading = shallowRef<Reading | null>(null)
const refusal = ref('')
const isFocused = ref(false)
const phrases = shallowRef<PhraseHelp[]>([])
/** Lines already run, for the up arrow. */
const earlier: string[] = []

void ask('bar.help').then((help) => (phrases.value = help))

const placeholder = computed(() => {
  const examples = [phrases.value[0]?.example, 'end day', '2d6+3'].filter(Boolean)
  return `Roll, note, search or command: ${examples.map((example) => `“${example}”`).join(', ')}`
})

async function read(typed: string): Promise<Reading | null> {
  const [understood, why] = await ask('bar.read', { line: typed }).then(
    (reply) => [reply, ''] as const,
    (error: unknown) => [null, messageOf(error)] as const,
  )
  if (typed === line.value) [reading.value, refusal.value] = [understood, why]
  return understood
}

watch(line, read)

async function onEnter(): Promise<void> {
  const typed = line.value
  const understood = await read(typed)
  if (!understood) return results.value?.openChosen()
  earlier.push(typed)
  if (line.value === typed) line.value = ''
  await resolver.start(understood.call, understood.instant)
}

function onArrow(by: number): void {
  const at = line.value === '' ? earlier.length : earlier.lastIndexOf(line.value)
  if (at < 0) results.value?.step(by)
  else line.value = earlier[Math.max(0, at + by)] ?? ''
}

function leave(): void {
  line.value = ''
  input.value?.blur()
}

const focus = (): void => input.value?.focus()
useKey('ctrl+k', focus)
useKey('/', focus)
onMenu('bar', focus)
</script>

<template>
  <div class="bar">
    <div v-if="isFocused && line.trim()" class="understood card stack" @mousedown.prevent>
      <p v-if="reading" class="row" role="status">
        <b class="grow">{{ reading.summary }}</b> <kbd>Enter</kbd>
      </p>
      <template v-else>
        <SearchResults ref="results" :query="line" @opened="leave" />
        <p v-if="refusal" class="toned" data-tone="bad" role="alert">{{ refusal }}</p>
        <p v-else class="soft small">Not a command. F1 lists them.</p>
      </template>
    </div>
    <input
      ref="input"
      v-model="line"
      aria-label="Command bar"
      :placeholder
      autocomplete="off"
      @focus="isFocused = true"
      @blur="isFocused = false"
      @keydown.enter="onEnter"
      @keydown.up.prevent="onArrow(-1)"
      @keydown.down.prevent="onArrow(1)"
      @keydown.escape="resolver.view || leave()"
    />
    <kbd v-if="!isFocused && !line" class="soft shortcut">Ctrl K</kbd>
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  display: grid;
  align-items: center;

  input[aria-label] {
    min-height: 2.4rem;
    padding: 0 4rem 0 0.75rem;
    text-overflow: ellipsis;
  }
}

.shortcut {
  position: absolute;
  right: 0.7rem;
  pointer-events: none;
}

.understood {
  position: absolute;
  inset: auto 0 calc(100% + 0.3rem);
  z-index: 5;
  border-color: var(--line-strong);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
</style>
