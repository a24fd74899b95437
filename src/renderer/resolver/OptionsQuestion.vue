<script setup lang="ts">
/** A choice of one, or toggles: as buttons when they are few, or else as a search. */
import { computed, ref } from 'vue'
import type { ChoicePrompt, QuestionView, TogglesPrompt } from '@shared/actions'
import { useResolver } from '../stores/resolver-store'
import { vRoving } from '../ui/roving'
import SearchSelect from '../ui/SearchSelect.vue'

const { question } = defineProps<{ question: (ChoicePrompt | TogglesPrompt) & QuestionView }>()
const resolver = useResolver()
const showsAll = ref(false)

const chosen = computed(() => [question.answer ?? []].flat().map(String))

const isLong = computed(() => {
  if (question.kind === 'toggles' || question.laidOut) return false
  const letters = question.options.reduce((sum, { label }) => sum + label.length + 4, 0)
  if (question.answer === undefined) return letters > 150
  return letters > (question.ofCharacters ? 40 : 90)
})

const shown = computed(() => {
  const most = question.kind === 'toggles' && !showsAll.value ? question.shown : undefined
  return question.options.filter(
    ({ value }, index) => index < (most ?? Infinity) || chosen.value.includes(value),
  )
})

const hint = computed(() => {
  const option = question.options.find(({ value }) => value === question.answer)
  return option?.whyNot ?? option?.hint
})

/** On its own, a lit button does not say whether it is on or is there to be pressed. */
const isSwitch = computed(() => question.kind === 'toggles' && question.options.length === 1)

const choose = (value: string): Promise<void> => resolver.choose(question, value)
</script>

<template>
  <div v-if="isLong" class="long">
    <span class="soft">{{ question.label }}</span>
    <SearchSelect
      class="grow"
      :label="question.label"
      :options="question.options"
      :chosen="chosen[0]"
      @choose="choose"
    />
  </div>
  <div v-else v-roving class="wrap" role="group" :aria-label="question.label || undefined">
    <span v-if="question.label" class="soft">{{ question.label }}</span>
    <button
      v-for="option in shown"
      :key="option.value"
      type="button"
      class="compact"
      :class="{ advised: option.whyNot, switch: isSwitch }"
      :aria-pressed="chosen.includes(option.value)"
      :title="option.whyNot ?? option.hint"
      @click="choose(option.value)"
    >
      <span class="clamped">{{ option.label }}</span>
    </button>
    <button
      v-if="shown.length < question.options.length"
      type="button"
      class="compact quiet"
      @click="showsAll = true"
    >
      Others…
    </button>
    <span v-if="hint" class="soft small">{{ hint }}</span>
  </div>
</template>

<style scoped>
.long {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.15rem 0.5rem;

  .grow {
    flex-basis: 12rem;
  }
}

.wrap {
  gap: 0.25rem;

  /* Options that wrap hang under their own label, and are not taken for the next question's. */
  &:has(> span:first-child) {
    padding-left: 1rem;
  }

  > span:first-child {
    margin-inline: -1rem 0.2rem;
  }
}

button {
  max-width: 100%;
  text-align: start;
}

.switch::before {
  flex: none;
  width: 0.8rem;
  height: 0.8rem;
  border: 1px solid;
  border-radius: 0.2rem;
  content: '' / '';
  font-size: 0.75rem;
  line-height: 0.8rem;
}

.switch[aria-pressed='true']::before {
  content: '✓' / '';
}

.advised {
  border-color: var(--line-strong);
  border-style: dashed;
}
</style>
