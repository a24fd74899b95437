<script setup lang="ts">
import { computed } from 'vue'
import type { Gauge } from '@shared/blocks'

const { gauge } = defineProps<{ gauge: Gauge }>()

const filled = computed(() => Math.max(0, Math.min(1, gauge.value / (gauge.max || 1))))
const tone = computed(() => {
  const left = gauge.fillsUp ? 1 - filled.value : filled.value
  return left > 0.6 ? 'good' : left > 0.3 ? 'warn' : 'bad'
})
</script>

<template>
  <span class="bar" :data-tone="tone" aria-hidden="true">
    <span :style="{ width: `${filled * 100}%` }" />
  </span>
</template>

<style scoped>
.bar {
  display: flex;
  height: 0.45rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--plain-wash);

  span {
    background: var(--tone);
  }
}
</style>
