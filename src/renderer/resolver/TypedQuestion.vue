<script setup lang="ts">
import { computed, useId } from 'vue'
import type { NumberPrompt, QuestionView, TextPrompt } from '@shared/actions'
import { useResolver } from '../stores/resolver-store'
import ListCompletion from '../ui/ListCompletion.vue'

const { question } = defineProps<{ question: (NumberPrompt | TextPrompt) & QuestionView }>()
const resolver = useResolver()
const listId = useId()

const typed = computed(() =>
  String(resolver.call?.answers?.[question.key] ?? question.answer ?? ''),
)
const name = computed(() => [question.row, question.label].filter(Boolean).join(', '))

function onInput(event: Event): void {
  void resolver.answer(question.key, (event.target as HTMLInputElement).value, { typing: true })
}
</script>

<template>
  <label v-if="question.kind === 'number'" class="number row">
    <span class="soft grow">{{ question.label }}</span>
    <input
      type="number"
      :value="typed"
      :min="question.min"
      :max="question.max"
      :step="question.fractional ? 'any' : 1"
      :aria-label="name"
      :aria-invalid="Boolean(question.problem)"
      @focus="($event.target as HTMLInputElement).select()"
      @input="onInput"
    />
  </label>
  <label v-else class="text wrap">
    <span class="soft">{{ question.label }}</span>
    <ListCompletion :entries="question.entries"
      ><component
        :is="question.isLong ? 'textarea' : 'input'"
        :value="typed"
        :placeholder="question.placeholder"
        :list="question.suggestions && listId"
        :aria-label="name"
        :aria-invalid="Boolean(question.problem)"
        @input="onInput"
    /></ListCompletion>
    <datalist v-if="question.suggestions" :id="listId">
      <option v-for="suggestion in question.suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </label>
</template>

<style scoped>
.text input[aria-invalid] {
  flex: 1 1 10rem;
  min-height: 1.72rem;
}

.text textarea {
  field-sizing: content;
  flex: 1 1 100%;
  min-height: 3rem;
  resize: none;
}

.number {
  gap: 0.3rem;

  span {
    flex-basis: auto;
  }

  input[type='number'] {
    flex: none;
    field-sizing: content;
    min-width: 3.2rem;
    min-height: 1.72rem;
    padding: 0 0.1rem 0 0.45rem;
    font-weight: 700;
  }
}
</style>
