<script setup lang="ts">
import { computed, reactive, useTemplateRef } from 'vue'
import type { MatterOf } from '@shared/printouts'
import BlockList from '../blocks/BlockList.vue'
import { beforePrinting } from './chores'
import { pageHeight } from './fit'

const { matter } = defineProps<{ matter: MatterOf<'reference'> }>()
const sections = useTemplateRef('sections')

/** As a share of the page. Keeping a longer panel whole would leave too large a gap. */
const LONGEST_UNBROKEN = 0.45

/** The titles of the panels that overflow a column. They go last, across the page. */
const wide = reactive(new Set<string | undefined>())
const panels = computed(() =>
  matter.panels.toSorted((a, b) => Number(wide.has(a.title)) - Number(wide.has(b.title))),
)

beforePrinting(() => {
  for (const { scrollWidth, clientWidth, offsetHeight, dataset, style } of sections.value ?? []) {
    if (scrollWidth > clientWidth) wide.add(dataset.title)
    if (offsetHeight > pageHeight() * LONGEST_UNBROKEN) style.breakInside = 'auto'
  }
})
</script>

<template>
  <div class="reference">
    <h1 class="display">{{ matter.game }} <span class="soft">quick reference</span></h1>
    <section
      v-for="panel in panels"
      :key="panel.title"
      ref="sections"
      :class="{ wide: wide.has(panel.title) }"
      :data-title="panel.title"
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

section :deep(.caption) {
  break-after: avoid;
}

section :deep(:is(tr, .line)) {
  break-inside: avoid;
}

section :deep(tbody tr:nth-child(odd)) {
  background: var(--plain-wash);
}

section :deep(.line + .line) {
  margin-top: 0.15rem;
}
</style>
