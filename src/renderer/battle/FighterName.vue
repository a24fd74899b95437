<script setup lang="ts">
/** A name that is cut short where it must be, but keeps the number that tells it from its fellows. */
import { computed } from 'vue'

const { name } = defineProps<{ name: string }>()
const number = computed(() => / \d+$/.exec(name)?.[0] ?? '')
</script>

<template>
  <span class="name">
    <span class="clipped" dir="auto">{{ name.slice(0, name.length - number.length) }}</span>
    <span v-if="number">{{ number }}</span>
  </span>
</template>

<style scoped>
.name {
  display: flex;
  min-width: 0;
  white-space: pre;
}
</style>
