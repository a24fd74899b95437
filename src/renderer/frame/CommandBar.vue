<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Reading } from '@shared/actions'
import type { PhraseHelp } from '@shared/contract/play'
import { messageOf } from '@shared/refusal'
import { leftToRight } from '@shared/words'
import { ask, onMenu } from '../api/bridge'
import { inform } from '../api/messages'
import SearchResults from '../journal/SearchResults.vue'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import { isTyping, useKey, useStrayText } from '../ui/keys'
import { useCheckpoint } from './checkpoint'
import { likelyPhrases } from './likely-phrases'

const resolver = useResolver()
const screen = useScreen()
const selection = useSelection()
const input = useTemplateRef('input')
const results = useTemplateRef('results')
const line = ref('')
const reading = shallowRef<Reading | null>(null)
const refusal = ref('')
const isFocused = ref(false)
const phrases = shallowRef<PhraseHelp[]>([])
/** Lines already run, for the up arrow. */
const earlier: string[] = []
/** Where Escape takes the cursor back to. */
let cameFrom: EventTarget | null = null

void ask('bar.help').then((help) => (phrases.value = help))

const placeholder = computed(() => {
  const examples = [phrases.value[0]?.example, 'end day', '2d6+3'].filter(Boolean)
  return `Roll, note, search or command: ${examples.map((example) => `“${example}”`).join(', ')}`
})

async function read(typed: string): Promise<Reading | null> {
  const [understood, why] = await ask('bar.read', {
    line: typed,
    selected: [...selection.ids],
  }).then(
    (reply) => [reply, ''] as const,
    (error: unknown) => [null, messageOf(error)] as const,
  )
  if (typed === line.value) [reading.value, refusal.value] = [understood, why]
  return understood
}

watch(line, read)

/** A fight that is started from the Road or the Bestiary would otherwise be out of sight. */
function showAnyFight({ call }: Reading): void {
  const startsFight = ['start-fight', 'run-encounter'].includes(call.id)
  if (startsFight && (screen.workspace === 'road' || screen.workspace === 'bestiary'))
    screen.workspace = 'battle'
}

async function onEnter({ shiftKey }: KeyboardEvent): Promise<void> {
  if (shiftKey && line.value.trim()) line.value = `note ${line.value.replace(/^\s*note\s/i, '')}`
  const typed = line.value
  const understood = await read(typed)
  if (!understood) return results.value?.openChosen()
  earlier.push(typed)
  if (line.value === typed) line.value = ''
  showAnyFight(understood)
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

function onEscape(event: KeyboardEvent): void {
  if (resolver.view) return
  event.preventDefault()
  leave()
  if (cameFrom instanceof HTMLElement && !isTyping(cameFrom)) cameFrom.focus()
}

function onFocus({ relatedTarget }: FocusEvent): void {
  isFocused.value = true
  cameFrom = relatedTarget
}

const focus = (): void => input.value?.focus()
useKey('ctrl+k', focus)
useKey('/', focus)
onMenu('bar', focus)

function takeStrayText(text: string): boolean {
  if (resolver.waiting && /^[\d=]/.test(text)) {
    inform('No dice are wanted yet. See what the action asks first.')
    return false
  }
  focus()
  line.value = text
  return true
}

useStrayText({ take: takeStrayText, element: () => input.value, checkpoint: useCheckpoint() })
</script>

<template>
  <div class="bar">
    <div v-if="isFocused && line.trim()" class="understood card stack" @mousedown.prevent>
      <p v-if="reading" class="row" role="status">
        <b class="grow">{{ leftToRight(reading.summary) }}</b> <kbd>Enter</kbd>
      </p>
      <template v-else>
        <SearchResults ref="results" class="found" :query="line" @opened="leave" />
        <p v-if="refusal" class="toned" data-tone="bad" role="alert">{{ refusal }}</p>
        <template v-else>
          <p
            v-for="{ example, meaning } in likelyPhrases(line, phrases)"
            :key="example"
            class="small clipped"
          >
            <b>{{ example }}</b> <span class="soft">{{ meaning }}</span>
          </p>
          <p class="soft small">
            Not a command. <kbd>F1</kbd> lists them, and <kbd>Shift Enter</kbd> keeps this as a
            note.
          </p>
        </template>
      </template>
    </div>
    <input
      ref="input"
      v-model="line"
      aria-label="Command bar"
      :placeholder
      autocomplete="off"
      data-entrance
      @focus="onFocus"
      @blur="isFocused = false"
      @keydown.enter="onEnter"
      @keydown.up.prevent="onArrow(-1)"
      @keydown.down.prevent="onArrow(1)"
      @keydown.escape="onEscape"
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

  /* Always on screen, so in italics it would have every launch load another font. */
  input::placeholder {
    font-style: normal;
  }
}

/* That the search found nothing is beside the point when a command has been refused. */
p.found:has(+ [role='alert']) {
  display: none;
}

.shortcut {
  position: absolute;
  right: 0.7rem;
  pointer-events: none;
}

.understood {
  --gap: 0.3rem;
  position: absolute;
  inset: auto 0 calc(100% + 0.3rem);
  z-index: 5;
  border-color: var(--line-strong);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
</style>
