<script setup lang="ts">
import { computed, nextTick, reactive, useTemplateRef } from 'vue'
import type { MatterOf } from '@shared/printouts'
import BlockList from '../blocks/BlockList.vue'
import { beforePrinting } from './chores'
import { pageHeight, scaleToFit } from './fit'

const { matter } = defineProps<{ matter: MatterOf<'reference'> }>()
const columns = pageHeight() > document.body.clientWidth ? 2 : 3
const page = useTemplateRef('page')
const sections = useTemplateRef('sections')

/** As a share of the page. Keeping a longer panel whole would leave too large a gap. */
const LONGEST_UNBROKEN = 0.45

const TYPE_SCALES = { least: 0.8, most: 1.12 }

/** A panel that takes this many times the paper in a column has been squeezed there. */
const SQUEEZED = 1.4

/** The titles of the panels that a column is too narrow for. They go last, across the page. */
const wide = reactive(new Set<string | undefined>())
const panels = computed(() =>
  matter.panels.toSorted((a, b) => Number(wide.has(a.title)) - Number(wide.has(b.title))),
)

/** Measured out of the flow, where no break between columns is counted in its height. */
function areaAt(section: HTMLElement, width: number): number {
  section.style.cssText = `position: absolute; width: ${width}px`
  const { offsetHeight, scrollWidth, clientWidth } = section
  section.style.cssText = ''
  return scrollWidth > clientWidth ? Infinity : width * offsetHeight
}

/** Onto one page if it can be. What is clearly too long is not tried, since each try is slow. */
function shrink(page: HTMLElement): void {
  const fits = (): boolean => scaleToFit(page, pageHeight(), TYPE_SCALES)
  if (page.offsetHeight < 2 * pageHeight()) {
    if (fits()) return
    page.classList.add('packed')
    if (fits()) return
  }
  page.className = 'long'
}

beforePrinting(async () => {
  if (!page.value) return
  const across = page.value.clientWidth
  const column = sections.value?.[0]?.clientWidth ?? across
  for (const section of sections.value ?? []) {
    const area = areaAt(section, column)
    if (area > areaAt(section, across) * SQUEEZED) wide.add(section.dataset.title)
    if (area / column > pageHeight() * LONGEST_UNBROKEN) section.style.breakInside = 'auto'
  }
  await nextTick()
  shrink(page.value)
})
</script>

<template>
  <div ref="page">
    <div class="reference" :style="{ '--columns': columns }">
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
  </div>
</template>

<style scoped>
.reference {
  columns: var(--columns);
  column-gap: 0.25in;
  zoom: var(--fit, 1);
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

/* Splitting a panel between columns is worth it to save a second page. */
.packed section {
  break-inside: auto;
}

.long {
  --fit: 0.92;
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

section :deep(.block + .block) {
  margin-top: 0.6rem;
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
