<script setup lang="ts">
import type { QuestionView, Remark } from '@shared/actions'
import { leftToRight } from '@shared/words'
import BlockList from '../blocks/BlockList.vue'
import { useResolver } from '../stores/resolver-store'
import OptionsQuestion from './OptionsQuestion.vue'
import RollQuestion from './RollQuestion.vue'
import TypedQuestion from './TypedQuestion.vue'

defineProps<{ step: QuestionView | Remark }>()
const resolver = useResolver()
</script>

<template>
  <template v-if="step.kind === 'remark'">
    <p v-if="step.text" class="remark toned" :data-tone="step.tone ?? 'faint'">
      {{ leftToRight(step.text) }}
    </p>
    <BlockList v-if="step.blocks" :blocks="step.blocks" />
  </template>
  <div
    v-else
    :class="step.kind"
    :data-waiting="step.key === resolver.view?.waitingFor || undefined"
  >
    <RollQuestion v-if="step.kind === 'roll'" :question="step"><slot /></RollQuestion>
    <OptionsQuestion
      v-else-if="step.kind === 'choice' || step.kind === 'toggles'"
      :question="step"
    />
    <TypedQuestion v-else-if="step.kind === 'number' || step.kind === 'text'" :question="step" />
    <p v-else-if="step.kind === 'cell'">
      {{ step.label }}:
      <span class="soft">{{
        step.answer ? 'chosen. Click again to change it.' : 'click the map.'
      }}</span>
    </p>
    <div v-else class="row" data-tone="warn">
      <p class="grow toned">{{ step.label }}</p>
      <button
        type="button"
        class="compact"
        :aria-pressed="step.answer === true"
        @click="resolver.answer(step.key, step.answer ? undefined : true)"
      >
        Overrule
      </button>
    </div>
    <p v-if="step.problem" class="toned small" data-tone="bad" role="alert">{{ step.problem }}</p>
  </div>
</template>

<style scoped>
.remark:not([data-tone='faint'], [data-tone='plain']) {
  font-weight: 700;
}

.objection {
  padding: 0.35rem 0.5rem;
  border-radius: 0.4rem;
  background: var(--warn-wash);
}

.roll,
.text,
.choice:has([role='combobox']) {
  width: 100%;
}
</style>
