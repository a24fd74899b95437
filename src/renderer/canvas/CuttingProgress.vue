<script setup lang="ts">
import { cutting } from './gm-images'

defineProps<{ hash?: string }>()
</script>

<template>
  <label v-if="hash && cutting.has(hash)" class="cutting card stack">
    Preparing the picture…
    <progress v-if="hash && cutting.get(hash)" :value="cutting.get(hash)" />
    <progress v-else />
  </label>
</template>

<style scoped>
.cutting {
  position: absolute;
  top: 40%;
  left: 50%;
  translate: -50% -50%;
  box-shadow: var(--shadow);
}

progress {
  width: 14rem;
  accent-color: var(--accent-line);
}
</style>
