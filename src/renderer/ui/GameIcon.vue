<script setup lang="ts">
import { ICON_SIZE, iconPaths } from './icons'

defineProps<{ name: string }>()
</script>

<template>
  <svg class="icon" :viewBox="`0 0 ${ICON_SIZE} ${ICON_SIZE}`" aria-hidden="true">
    <path v-for="(d, index) in iconPaths(name)" :key="index" :d />
  </svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1.15em;
  height: 1.15em;
  fill: currentcolor;
  vertical-align: -0.2em;
}
</style>
