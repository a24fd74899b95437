<script setup lang="ts">
/** The one panel for every action of every ruleset. */
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { QuestionView, Remark, ResolverView } from '@shared/actions'
import { leftToRight } from '@shared/words'
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import { isTyping, useKey } from '../ui/keys'
import WeightyText from '../ui/WeightyText.vue'
import ActionOutlook from './ActionOutlook.vue'
import ResolverRow from './ResolverRow.vue'
import ResolverStep from './ResolverStep.vue'
import { inRows } from './rows'

const { view } = defineProps<{ view: ResolverView }>()
const resolver = useResolver()
const panel = useTemplateRef('panel')
const showsMore = ref(false)

const isTucked = (step: QuestionView | Remark): boolean =>
  step.kind !== 'remark' && step.tucked === true && step.key !== view.waitingFor && !step.problem

const isPinned = (step: QuestionView | Remark): boolean =>
  step.kind === 'remark' && step.isPinned === true

const isReady = computed(() => view.waitingFor === null && resolver.refusal === '')

/** A last remark that the preview, just below it, says again. */
const isEcho = (step: QuestionView | Remark): boolean =>
  isReady.value &&
  step.kind === 'remark' &&
  step === view.steps.at(-1) &&
  view.preview.some(({ text }) => text === step.text)

const rows = computed(() =>
  inRows(
    view.steps.filter(
      (step) => !isPinned(step) && !isEcho(step) && (showsMore.value || !isTucked(step)),
    ),
  ),
)

const unthrown = computed(() =>
  view.steps.flatMap((step) => (step.kind === 'roll' && !step.reading ? step : [])),
)
/** A group's dice are asked for one member at a time, and a shotgun's one wound at a time. */
const hasMoreDice = computed(
  () =>
    unthrown.value.length > 0 &&
    (!!resolver.call?.group || view.steps.filter(({ kind }) => kind === 'roll').length > 1),
)
/** Four buttons fit on one line only without Cancel's key. */
const isCrowded = computed(() => hasMoreDice.value && view.steps.some(isTucked))
/** Where players throw theirs, the GM may still want to be spared a dozen foes' dice. */
const hasGmShare = computed(() => {
  const { length } = unthrown.value.filter(({ gm }) => gm)
  return length > 1 && length < unthrown.value.length
})

function moveCursor(): void {
  const next =
    panel.value?.querySelector<HTMLElement>('[data-waiting] :is(input, textarea, button)') ??
    panel.value?.querySelector<HTMLElement>('.primary')
  next?.focus()
}

// The keyboard carries on from where it was, unless that was a box, which would eat the hot keys.
const cameFrom = document.activeElement
onBeforeUnmount(() => {
  const hasCursor = panel.value?.contains(document.activeElement)
  if (hasCursor && cameFrom instanceof HTMLElement && !isTyping(cameFrom)) cameFrom.focus()
})
onMounted(() => {
  if (view.isForm)
    return panel.value
      ?.querySelector<HTMLElement>('.steps :is(input, button:not([tabindex="-1"]))')
      ?.focus()
  moveCursor()
  // An action that opens with its dice already in is there to have them changed.
  if (isReady.value) panel.value?.querySelector<HTMLInputElement>('.roll input')?.select()
})
/** A form is gone through in order, so a choice in it does not send the cursor to its end. */
const isChoosingInForm = (): boolean =>
  view.isForm && Boolean(document.activeElement?.closest('.choice, .toggles'))
watch(
  () => resolver.prompts,
  () => isChoosingInForm() || moveCursor(),
  { flush: 'post' },
)
// An undo, or an edit elsewhere, changes what the action would do.
watch(useView('history.view'), (_now, before) => before && resolver.refresh())

function onEnter(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.target instanceof HTMLButtonElement) return
  event.preventDefault()
  void resolver.apply()
}

/** A digit goes into the first box for a number, so that I, 7, Enter marches 7 miles. */
function onKey({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
  if (!/^\d$/.test(key) || ctrlKey || altKey || metaKey || isTyping(target)) return
  if (resolver.waiting?.kind === 'objection') return
  panel.value?.querySelector<HTMLElement>('input[type="number"]')?.focus()
}

useKey('escape', resolver.cancel)
useKey('r', () => resolver.waiting?.kind === 'roll' && resolver.roll(resolver.waiting.key))
useKey('shift+r', () => resolver.roll())
</script>

<template>
  <section
    ref="panel"
    class="resolver card stack"
    aria-label="Action"
    @keydown.enter="onEnter"
    @keydown="onKey"
  >
    <h2 class="display clamped" :title="view.title">{{ leftToRight(view.title) }}</h2>
    <div class="steps stack scrolls">
      <ResolverRow v-for="row in rows" :key="row.key" :row />
      <ActionOutlook v-if="view.hasOutlook && resolver.call" :call="resolver.call" />
      <ul
        v-if="isReady && view.preview.length > 0"
        class="preview small"
        aria-label="What will happen"
      >
        <li v-for="({ text, weight }, index) in view.preview" :key="index">
          <WeightyText :weight>{{ leftToRight(text) }}</WeightyText>
        </li>
      </ul>
    </div>
    <div v-if="view.steps.some(isPinned)" class="wrap" role="status">
      <ResolverStep v-for="(step, index) in view.steps.filter(isPinned)" :key="index" :step />
    </div>
    <p v-if="resolver.refusal" class="toned" data-tone="bad" role="alert">{{ resolver.refusal }}</p>
    <button v-if="hasGmShare" class="compact" @click="resolver.rollGmDice">
      Roll the GM’s dice
    </button>
    <footer class="wrap">
      <button class="primary" data-entrance :aria-disabled="!isReady" @click="resolver.apply">
        Apply <kbd v-if="!isCrowded" aria-hidden="true">Enter</kbd>
      </button>
      <button
        v-if="view.steps.some(isTucked)"
        :aria-pressed="showsMore"
        @click="showsMore = !showsMore"
      >
        More
      </button>
      <button v-if="hasMoreDice" title="Shift R" @click="resolver.roll()">Roll all</button>
      <span class="grow" />
      <button title="Esc" @click="resolver.cancel">
        Cancel <kbd v-if="!isCrowded" aria-hidden="true">Esc</kbd>
      </button>
    </footer>
  </section>
</template>

<style scoped>
.resolver {
  min-height: 0;
  border-color: var(--accent-line);
}

h2 {
  --lines: 3;
  flex: none;
  font-size: 1.22rem;
}

.steps {
  --gap: 0.45rem;
  margin: -3px -0.5rem;
  padding: 3px 0.5rem;
  overflow-wrap: anywhere;
}

.preview {
  padding-left: 0.55rem;
  border-left: 2px solid var(--line-strong);
  color: var(--ink-soft);
}

.primary[aria-disabled='true'] {
  border-color: var(--line-strong);
  background: none;
  color: var(--ink-soft);
}
</style>
