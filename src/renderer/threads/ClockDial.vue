<script setup lang="ts">
/** A ring, filled as far as its clock is. Up to a dozen steps are drawn apart. */
import { computed } from 'vue'

const { steps, filled } = defineProps<{ steps: number; filled: number }>()

const arcs = computed(() =>
  steps > 12
    ? [
        { from: 0, length: 1, isFilled: false },
        { from: 0, length: filled / steps, isFilled: true },
      ]
    : Array.from({ length: steps }, (_, step) => ({
        from: step / steps,
        length: 1 / steps - (steps > 1 ? 0.035 : 0),
        isFilled: step < filled,
      })),
)
</script>

<template>
  <svg viewBox="-10 -10 20 20" role="img" :aria-label="`${filled} of ${steps}`">
    <circle
      v-for="({ from, length, isFilled }, index) in arcs"
      :key="index"
      r="7"
      pathLength="1"
      :stroke-dasharray="`${length} 1`"
      :stroke-dashoffset="-from"
      :opacity="isFilled ? 1 : 0.28"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  fill: none;
  stroke: currentcolor;
  stroke-width: 5.5;
  rotate: -90deg;
}
</style>
