<script setup lang="ts">
/** Chances as columns, with error bars where they were found by trial. */
import { computed } from 'vue'
import { percent } from '@shared/words'

const { columns, most } = defineProps<{
  title: string
  columns: { label: string; chance: number; low?: number; high?: number; isMarked?: boolean }[]
  /** The chance that fills the height. By default, the greatest. */
  most?: number
}>()

const top = computed(() => most ?? Math.max(...columns.map(({ chance }) => chance)))
const height = (chance = 0): string => `${(100 * chance) / top.value}%`

const isRoomy = computed(() => columns.length <= 12)
const labelEvery = computed(() => (isRoomy.value ? 1 : Math.ceil(columns.length / 7)))
const description = computed(() =>
  columns.map(({ label, chance }) => `${label}: ${percent(chance)}`).join(', '),
)
</script>

<template>
  <div class="chart" role="img" :aria-label="`${title}. ${description}`">
    <div
      v-for="({ label, chance, low, high, isMarked }, index) in columns"
      :key="index"
      class="column"
      :class="{ marked: isMarked }"
      :title="`${label}: ${(chance * 100).toFixed(2)}%`"
    >
      <div class="plot">
        <div class="bar" :style="{ height: height(chance) }" />
        <div
          v-if="high"
          class="error"
          :style="{ bottom: height(low), height: height(high - (low ?? 0)) }"
        />
        <span v-if="isRoomy" class="figure" :style="{ bottom: height(high ?? chance) }">{{
          percent(chance)
        }}</span>
      </div>
      <span class="label">{{ index % labelEvery === 0 ? label.split(' to ')[0] : '' }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  justify-content: center;
  gap: 2px;
  padding-top: 1.1rem;
  font-size: 0.76rem;
}

.column {
  flex: 1;
  min-width: 0;
  max-width: 3.4rem;
}

.plot {
  position: relative;
  display: grid;
  align-items: end;
  height: var(--plot-height, 4.6rem);
  border-bottom: 1px solid var(--line-strong);
}

.bar {
  border-radius: 2px 2px 0 0;
  background: var(--bar, var(--series-1));
  opacity: 0.8;
}

.error {
  position: absolute;
  left: calc(50% - 3px);
  width: 7px;
  border-block: 1px solid var(--ink);
  background: linear-gradient(var(--ink) 0 0) center / 1px 100% no-repeat;
}

.figure {
  position: absolute;
  left: 50%;
  translate: -50% 0;
}

.label {
  display: flex;
  justify-content: center;
  height: 1.1rem;
  color: var(--ink-soft);
  white-space: nowrap;
}

.marked .label {
  border-radius: 0 0 0.3rem 0.3rem;
  background: var(--accent-wash);
  color: var(--accent-ink);
  font-weight: 700;
}
</style>
