<script setup lang="ts">
import type { PrintContentOf } from '@shared/print/printouts'
import MarkdownText from '../page/MarkdownText.vue'
import AssemblyPage from './AssemblyPage.vue'
import MapPage from './MapPage.vue'

defineProps<{ matter: PrintContentOf<'maps'> }>()
</script>

<template>
  <AssemblyPage v-if="matter.assembly" :matter :whole="matter.assembly" />
  <MapPage v-for="sheet in matter.sheets" :key="sheet.label" :matter :sheet />
  <div v-if="matter.key.length > 0" class="key">
    <h1 class="rubric">Key to {{ matter.name }}</h1>
    <section v-for="({ heading, text }, index) in matter.key" :key="index">
      <h2 v-if="heading" class="display">{{ heading }}</h2>
      <MarkdownText :source="text" audience="gm" />
    </section>
  </div>
</template>

<style scoped>
.key {
  columns: 3.2in;
  column-gap: 0.3in;
  font-size: 10pt;
}

h1 {
  border-bottom: 1pt solid;
  margin-block: 0.8rem 0.6rem;
  column-span: all;
  font-size: 1.7rem;
}

h2 {
  font-size: 12pt;
  break-after: avoid;
}

section {
  margin-bottom: 0.7rem;
  overflow-wrap: anywhere;
}

.markdown {
  font-size: inherit;
}
</style>
