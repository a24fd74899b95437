<script setup lang="ts">
import { computed } from 'vue'
import type { QuestionView, RollView } from '@shared/actions'
import { total } from '@shared/explained'
import { numeral, percent, signed } from '@shared/words'
import { useResolver } from '../stores/resolver-store'
import ExplainedNumber from '../ui/ExplainedNumber.vue'
import { keyName } from '../ui/key-name'
import OddsBar from './OddsBar.vue'

const { question } = defineProps<{ question: RollView & QuestionView }>()
const resolver = useResolver()

const typed = computed(() => String(resolver.call?.answers?.[question.key] ?? ''))

/** What was read, without repeating what stands in the box. */
const reading = computed(() => {
  const parts = question.reading?.split(': ') ?? []
  return parts.filter((part) => part !== typed.value).join(': ')
})

function onKey(event: KeyboardEvent): void {
  const isInAWord = /\p{L}/u.test((event.target as HTMLInputElement).value)
  const isR = ['r', 'shift+r'].includes(keyName(event)) && !isInAWord
  const isEnterOnNothing = event.key === 'Enter' && typed.value === '' && !question.reading
  if (!isR && !isEnterOnNothing) return
  event.preventDefault()
  void resolver.roll(event.shiftKey ? undefined : question.key)
}

function onInput(event: Event): void {
  void resolver.answer(question.key, (event.target as HTMLInputElement).value, { typing: true })
}
</script>

<template>
  <div :class="question.row ? 'row in-row' : 'stack'">
    <p class="soft">
      <slot />
      <bdi class="label">{{ question.label }}</bdi>
      {{ question.dice }}
      <ExplainedNumber v-if="question.terms.length > 0" :terms="question.terms">
        {{ signed(total(question.terms)).replace(/^0$/, '+0') }}
      </ExplainedNumber>
      <template v-if="question.against">
        against {{ question.against.label }}
        <ExplainedNumber :terms="question.against.terms">
          {{ numeral(total(question.against.terms)) }}
        </ExplainedNumber>
      </template>
      <template v-if="question.by && !question.row"> · {{ question.by }} rolls</template>
      <template v-if="question.row">
        <template v-for="{ label, tone, chance } in question.chances" :key="label">
          <template v-if="tone === 'good'"> · {{ label }} {{ percent(chance) }}</template>
        </template>
        <span v-if="reading" class="reading">{{ reading }}</span>
      </template>
    </p>
    <OddsBar v-if="question.chances.length > 0 && !question.row" :chances="question.chances" />
    <div class="row">
      <input
        :value="typed"
        :aria-label="`${[question.row, question.label].filter(Boolean).join(', ')}: dice showed`"
        :aria-invalid="Boolean(question.problem)"
        :placeholder="question.reading ? '' : question.needsFaces ? 'faces' : 'dice'"
        autocomplete="off"
        data-dice
        @input="onInput"
        @keydown="onKey"
      />
      <span v-if="!question.row" class="grow">{{ reading }}</span>
      <button type="button" class="compact" tabindex="-1" @click="resolver.roll(question.key)">
        Roll<template v-if="!question.row"> for me <kbd aria-hidden="true">R</kbd></template>
      </button>
    </div>
  </div>
</template>

<style scoped>
.stack {
  --gap: 0.3rem;
}

.label {
  margin-right: 0.15rem;
  color: var(--ink);
}

.row input[aria-invalid] {
  flex: none;
  field-sizing: content;
  min-width: 5rem;
  max-width: 10rem;
  min-height: 2.3rem;
  font-size: 1.25rem;
  font-weight: 700;
  text-align: center;

  &::placeholder {
    font-size: 0.93rem;
    font-weight: 400;
  }
}

.reading {
  display: block;
  color: var(--ink);
}

.in-row {
  p {
    flex: 1;
    min-width: 0;
    font-size: 0.93rem;
    line-height: 1.25;
  }

  .row {
    flex: none;
    gap: 0.25rem;
  }

  .row input[aria-invalid] {
    min-width: 4rem;
    max-width: 7rem;
    min-height: 1.9rem;
    font-size: 1.05rem;
  }
}

button {
  flex: none;
}
</style>
