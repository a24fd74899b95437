<script setup lang="ts">
import type { MatterOf } from '@shared/printouts'
import BlockList from '../blocks/BlockList.vue'
import { isWide } from '../blocks/width'

defineProps<{ matter: MatterOf<'reference'> }>()
</script>

<template>
  <div class="reference">
    <h1 class="display">{{ matter.game }} <span class="soft">quick reference</span></h1>
    <section
      v-for="panel in matter.panels.toSorted((a, b) => Number(isWide(a)) - Number(isWide(b)))"
      :key="panel.title"
      :class="{ wide: isWide(panel) }"
    >
      <h2 class="rubric">{{ panel.title }}</h2>
      <BlockList :blocks="panel.blocks" />
    </section>
    <p class="soft small wide">{{ matter.credit }}</p>
  </div>
</template>

<style scoped>
.reference {
  columns: 3in;
  column-gap: 0.25in;
}

h1 {
  margin-bottom: 0.6rem;
  column-span: all;
  font-size: 1.9rem;

  span {
    font-weight: 400;
  }
}

section {
  padding-bottom: 1rem;
  break-inside: avoid;
}

.wide {
  column-span: all;
}

h2 {
  border-bottom: 1.5px solid;
}

section :deep(.block) {
  margin-top: 0.3rem;
}

section :deep(table.ruled :is(th, td)) {
  padding: 0.1rem 0.3rem;
  border: 0;
}

section :deep(tr) {
  break-inside: avoid;
}

section :deep(tbody tr:nth-child(odd)) {
  background: var(--plain-wash);
}

section :deep(.line + .line) {
  margin-top: 0.15rem;
}
</style>
