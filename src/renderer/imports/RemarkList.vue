<script setup lang="ts">
import { ref } from 'vue'
import type { Tone } from '@shared/blocks'

const PAGE = 100

defineProps<{ title: string; tone: Tone; remarks: string[] }>()
const most = ref(PAGE)
</script>

<template>
  <section
    v-if="remarks.length > 0"
    class="card grow scrolls"
    :data-tone="tone"
    :aria-label="title"
    tabindex="0"
  >
    <h4 class="caption toned">{{ title }} ({{ remarks.length }})</h4>
    <ul>
      <li v-for="(remark, index) in remarks.slice(0, most)" :key="index">{{ remark }}</li>
    </ul>
    <button v-if="remarks.length > most" class="compact" @click="most += PAGE">Show more</button>
  </section>
</template>

<style scoped>
section {
  max-height: var(--remarks-height, 11rem);
  border-left: 3px solid var(--tone);
  overflow-wrap: anywhere;
}

ul {
  margin: 0.2rem 0 0;
  padding-left: 1.1rem;
}
</style>
