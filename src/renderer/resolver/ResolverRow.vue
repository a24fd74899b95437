<script setup lang="ts">
/** A step of an action, or the steps that belong under one name. */
import { computed } from 'vue'
import ResolverStep from './ResolverStep.vue'
import type { Row } from './rows'

const { row } = defineProps<{ row: Row }>()

/** Then the name goes beside the dice box, so that a whole party's rolls fit the panel. */
const isOneRoll = computed(() => row.steps.length === 1 && row.steps[0]?.kind === 'roll')

/** Boxes keep in their columns, and a long name gives way. */
const isFewNumbers = computed(
  () => row.steps.length <= 2 && row.steps.every(({ kind }) => kind === 'number'),
)
</script>

<template>
  <div
    v-if="row.name"
    class="named"
    :class="{ long: row.steps.length > 3, numbers: isFewNumbers }"
    role="group"
    :aria-label="row.name"
  >
    <b v-if="!isOneRoll" class="clamped">{{ row.name }}</b>
    <ResolverStep v-for="(step, index) in row.steps" :key="index" :step>
      <b v-if="isOneRoll" class="name clipped">{{ row.name }}</b>
    </ResolverStep>
  </div>
  <template v-else>
    <ResolverStep v-for="(step, index) in row.steps" :key="index" :step />
  </template>
</template>

<style scoped>
.named {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem 0.6rem;
  padding-top: 0.4rem;
  border-top: 1px solid var(--line);

  > b {
    flex: 1 0 auto;
    max-width: 100%;
  }
}

.named.long > b {
  flex-basis: 100%;
}

.named.numbers > b {
  flex: 1 1 4rem;
}

.name {
  display: block;
  color: var(--ink);
  font-size: 1rem;
}
</style>
