<script setup lang="ts">
import { computed } from 'vue'
import { MOST_CLOCK_STEPS } from '@shared/thread-terms'
import type { ClockView } from '@shared/threads'
import { ask, send } from '../api/bridge'
import AutosavedInput from '../ui/AutosavedInput.vue'

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 }

const { id, clock } = defineProps<{ id: string; clock: ClockView }>()

/** The largest that a step is a whole number of, or 0 for a clock that ticks by hand. */
const unit = computed(
  () =>
    Object.values(UNITS).findLast(
      (each) => clock.secondsAStep % each === 0 && clock.secondsAStep > 0,
    ) ?? 0,
)
const amount = computed(() => (unit.value > 0 ? clock.secondsAStep / unit.value : 1))

function changed(changes: Partial<ClockView>) {
  const { steps, secondsAStep, whenFull } = { ...clock, ...changes }
  return { id, clock: { steps, secondsAStep, whenFull } }
}

const save = (changes: Partial<ClockView>): Promise<void> => ask('thread.set', changed(changes))

function chooseUnit({ target }: Event): void {
  const secondsAStep = amount.value * Number((target as HTMLSelectElement).value)
  void send('thread.set', changed({ secondsAStep }))
}
</script>

<template>
  <div class="row">
    <AutosavedInput
      :name="`${id}/steps`"
      kind="number"
      min="1"
      :max="MOST_CLOCK_STEPS"
      aria-label="Steps"
      :stored="clock.steps"
      :save="(steps) => save({ steps: Number(steps) })"
    />
    <span>{{ clock.steps === 1 ? 'step' : 'steps' }}{{ unit > 0 ? ' of' : ',' }}</span>
    <AutosavedInput
      v-if="unit > 0"
      :name="`${id}/pace`"
      kind="number"
      min="1"
      aria-label="Length of a step"
      :stored="amount"
      :save="(many) => save({ secondsAStep: Math.round(Number(many) * unit) })"
    />
    <select class="grow" aria-label="How it ticks" :value="unit" @change="chooseUnit">
      <option :value="0">by hand</option>
      <option v-for="(value, name) in UNITS" :key="name" :value>{{ name }}</option>
    </select>
    <button
      class="compact quiet"
      aria-label="Remove the clock"
      title="Remove the clock"
      @click="send('thread.set', { id, clock: null })"
    >
      ✕
    </button>
  </div>
  <AutosavedInput
    :name="`${id}/when full`"
    aria-label="When it is full"
    placeholder="What happens when it is full"
    maxlength="2000"
    :stored="clock.whenFull"
    :save="(whenFull) => save({ whenFull })"
  />
</template>

<style scoped>
.row :deep(input) {
  width: 3.9rem;
  padding-right: 0.1rem;
}
</style>
