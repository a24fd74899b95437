<script setup lang="ts">
import { computed, nextTick, reactive, useTemplateRef } from 'vue'
import type { PrintContentOf } from '@shared/print/printouts'
import BlockList from '../blocks/BlockList.vue'
import { beforePrinting } from './before-printing'
import { pageHeight, scaleToFit } from './fit'

const { matter } = defineProps<{ matter: PrintContentOf<'reference'> }>()
const page = useTemplateRef('page')
const sections = useTemplateRef('sections')

const COLUMNS = pageHeight() > document.body.clientWidth ? 2 : 3
const GAP_PX = 24
const TYPE_SCALES = { least: 0.84, most: 1 }

/** As a share of the page. Keeping a longer panel whole would leave too large a gap. */
const LONGEST_UNBROKEN = 0.45

/** A panel that takes this many times the paper in a column has been squeezed there. */
const SQUEEZED = 1.4

/** The titles of the panels that a column is too narrow for. They go last, across the page. */
const wide = reactive(new Set<string | undefined>())
const panels = computed(() =>
  matter.panels.toSorted((a, b) => Number(wide.has(a.title)) - Number(wide.has(b.title))),
)

function areaAt(section: HTMLElement, width: number): number {
  section.style.width = `${width}px`
  const { offsetHeight, scrollWidth, clientWidth } = section
  section.style.width = ''
  return scrollWidth > clientWidth ? Infinity : width * offsetHeight
}

/** Decides where a panel goes and whether it may be split, and gives the paper that it takes. */
function place(section: HTMLElement, across: number): number {
  const column = (across - GAP_PX * (COLUMNS - 1)) / COLUMNS
  const [inColumn, acrossPage] = [areaAt(section, column), areaAt(section, across)]
  const isWide = inColumn > acrossPage * SQUEEZED
  const [area, width] = isWide ? [acrossPage, across] : [inColumn, column]
  if (isWide) wide.add(section.dataset.title)
  if (area / width > pageHeight() * LONGEST_UNBROKEN) section.style.breakInside = 'auto'
  return area
}

function fitsOnePage(element: HTMLElement, layout: string): boolean {
  element.className = layout
  return scaleToFit(element, pageHeight(), TYPE_SCALES)
}

beforePrinting(async () => {
  const element = page.value
  if (!element) return
  const across = element.clientWidth
  const area = (sections.value ?? []).reduce((sum, section) => sum + place(section, across), 0)
  await nextTick()
  const mayFit = area * TYPE_SCALES.least ** 2 < across * pageHeight()
  if (mayFit && (fitsOnePage(element, 'short') || fitsOnePage(element, 'short packed'))) return
  element.className = 'long'
})
</script>

<template>
  <div ref="page">
    <div class="reference" :style="{ '--columns': COLUMNS, columnGap: `${GAP_PX}px` }">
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
  zoom: var(--fit, 1);
}

.short .reference {
  columns: var(--columns);
}

/* Not before it is cut into pages: Chromium takes seconds to balance columns that are yards long. */
@media print {
  .reference {
    columns: var(--columns);
  }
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
