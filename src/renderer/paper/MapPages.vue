<script setup lang="ts">
import type { PrintContentOf } from '@shared/print/printouts'
import MapPage from './MapPage.vue'

defineProps<{ matter: PrintContentOf<'maps'> }>()
</script>

<template>
  <MapPage v-for="sheet in matter.sheets" :key="sheet.label" :matter :sheet />
  <div v-if="matter.key.length > 0" class="key">
    <h1 class="rubric">Key to {{ matter.name }}</h1>
    <p v-for="({ heading, text }, index) in matter.key" :key="index">
      <b>{{ heading }}.</b> {{ text }}
    </p>
  </div>
</template>

<style scoped>
.key {
  columns: 3.2in;
  column-gap: 0.3in;
  font-size: 10pt;
  break-inside: avoid;
}

h1 {
  border-bottom: 1pt solid;
  margin-block: 0.8rem 0.6rem;
  column-span: all;
  font-size: 1.7rem;
}

p {
  margin-bottom: 0.6rem;
  overflow-wrap: anywhere;
  white-space: pre-line;
  break-inside: avoid;
}
</style>
