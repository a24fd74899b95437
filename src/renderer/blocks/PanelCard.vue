<script setup lang="ts">
import type { Panel } from '@shared/blocks'
import BlockList from './BlockList.vue'

defineProps<{ panel: Panel }>()
</script>

<template>
  <section class="card stack" role="group" :aria-label="panel.title">
    <h2 class="display">{{ panel.title }}</h2>
    <BlockList :blocks="panel.blocks" />
  </section>
</template>

<style scoped>
section {
  --gap: 0.4rem;
}

h2 {
  font-size: 1.15rem;
}
</style>
