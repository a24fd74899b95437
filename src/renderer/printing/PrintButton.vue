<script setup lang="ts">
import { usePrinting } from './printing-store'

defineProps<{ characterId: string }>()
const printing = usePrinting()
</script>

<template>
  <button
    class="compact quiet"
    aria-label="Print this stat block"
    title="Print this stat block"
    @click="printing.open('cards', [characterId])"
  >
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d="M4.5 5.5v-4h7v4m-7 6h-3v-6h13v6h-3m-7-2h7v5h-7z" />
    </svg>
  </button>
</template>

<style scoped>
svg {
  width: 1.15em;
  fill: none;
  stroke: currentcolor;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
</style>
