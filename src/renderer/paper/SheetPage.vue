<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import type { Panel } from '@shared/blocks'
import type { CharacterSheet } from '@shared/print/printouts'
import BlockList from '../blocks/BlockList.vue'
import { isWide } from '../blocks/width'
import { beforePrinting } from './before-printing'
import CoinSlots from './CoinSlots.vue'
import { pageHeight, scaleToFit } from './fit'
import PortraitDisc from './PortraitDisc.vue'
import RuledNotes from './RuledNotes.vue'
import SheetEntries from './SheetEntries.vue'

const { sheet } = defineProps<{ game: string; sheet: CharacterSheet }>()
const front = useTemplateRef('front')
const back = useTemplateRef('back')

const TYPE_SCALES = { least: 0.8, most: 1.2 }
const BACK_SCALES = { least: 0.6, most: 1 }

/** The wide panels of a sheet that one page cannot hold. */
const overleaf = shallowRef<Panel[]>([])
/** A subject may then be split between the columns, and there are no lines for notes. */
const isPacked = ref(false)

/** "Gear and Weight" goes under the heading "Gear", so that one subject is in one place. */
const isUnder = (heading: string, { title }: Panel): boolean =>
  title.startsWith(heading) || heading.startsWith(title)

/** Those that need the whole width come last, to leave the columns unbroken. */
const sections = computed(() => {
  const panels = sheet.panels.filter((panel) => !overleaf.value.includes(panel))
  const homes = Map.groupBy(panels, (panel) =>
    sheet.groups.find(({ title }) => isUnder(title, panel)),
  )
  return [
    ...sheet.groups.map((group) => ({ ...group, panels: homes.get(group) ?? [] })),
    ...(homes.get(undefined) ?? []).map((panel) => ({ ...panel, entries: [], panels: [panel] })),
  ]
    .map((section) => ({ ...section, isWide: section.panels.some(isWide) }))
    .sort((a, b) => Number(a.isWide) - Number(b.isWide))
})

const fit = (): boolean => !front.value || scaleToFit(front.value, pageHeight(), TYPE_SCALES)

const hasGraph = ({ blocks }: Panel): boolean => blocks.some(({ kind }) => kind === 'graph')

beforePrinting(async () => {
  for (const goesOverleaf of [hasGraph, isWide]) {
    if (fit()) return
    overleaf.value = sheet.panels.filter(goesOverleaf)
    await nextTick()
    if (back.value) scaleToFit(back.value, pageHeight(), BACK_SCALES)
  }
  if (fit()) return
  isPacked.value = true
  await nextTick()
  fit()
})
</script>

<template>
  <article ref="front" class="sheet" :class="{ blank: !sheet.name, packed: isPacked }">
    <header>
      <span class="likeness">
        <PortraitDisc v-if="sheet.icon" :icon="sheet.icon" :portrait="sheet.portrait" />
      </span>
      <h1 class="display written" :style="{ '--letters': sheet.name.length || 1 }">
        <span v-if="!sheet.name" class="caption">Name</span>{{ sheet.name }}
      </h1>
      <p class="written"><span class="caption">Player</span> {{ sheet.player }}</p>
      <p class="rubric">{{ game }}</p>
    </header>
    <div class="summary scaled">
      <BlockList :blocks="sheet.summary" />
    </div>
    <div v-if="sheet.slots.length > 0"><CoinSlots :rows="sheet.slots" /></div>
    <div class="sections scaled">
      <section v-for="each in sections" :key="each.title" :class="{ wide: each.isWide }">
        <h2 class="rubric">{{ each.title }}</h2>
        <BlockList v-for="panel in each.panels" :key="panel.title" :blocks="panel.blocks" />
        <SheetEntries v-if="each.entries.length > 0" :entries="each.entries" />
      </section>
    </div>
    <RuledNotes v-if="!isPacked" />
  </article>
  <article v-if="overleaf.length > 0" ref="back" class="sheet">
    <p class="display written">{{ sheet.name }}, continued</p>
    <section v-for="panel in overleaf" :key="panel.title" class="scaled">
      <h2 class="rubric">{{ panel.title }}</h2>
      <BlockList :blocks="panel.blocks" />
    </section>
    <RuledNotes />
  </article>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  min-height: var(--page-height);
  break-before: page;
}

/* Slots are left out of this, since coins do not shrink. */
.scaled {
  zoom: var(--fit, 1);
}

header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) minmax(1.9in, max-content);
  align-items: end;
  gap: 0 1rem;

  .rubric {
    grid-area: 1 / 3;
    align-self: start;
    text-align: right;
  }
}

.likeness {
  display: grid;
  grid-area: 1 / 1 / 3;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  width: 0.75in;
  height: 0.75in;
  border: 1.5pt solid;
  border-radius: 50%;
  color: var(--rubric);
}

h1 {
  grid-area: 1 / 2 / 3;
  /* A long name is set smaller, down to a size at which it may take two lines. */
  font-size: clamp(1.4rem, 58rem / var(--letters), 2.6rem);

  .caption {
    font-family: var(--font);
  }
}

header p.written {
  max-width: 2.6in;
}

.written {
  border-bottom: 1pt solid var(--line-strong);
  overflow-wrap: anywhere;
}

.summary {
  display: flex;
  flex-wrap: wrap;
  align-items: stretch;
  gap: 0.45rem;
}

.summary :deep(.block) {
  flex: 1 1 auto;
  align-content: center;
  padding: 0.35rem 0.7rem;
  border: 1pt solid var(--line-strong);
  border-radius: 0.5rem;
}

.summary :deep([data-block='gauges']) {
  min-width: 2.6in;
}

.summary :deep(dl.grid dd) {
  min-width: 2.6rem;
  min-height: 2rem;
  font-size: 1.6rem;
}

.sections {
  columns: 2;
  column-gap: 1.6rem;
}

section {
  padding-bottom: 0.7rem;
  break-inside: avoid;
}

.wide {
  --entries-across: 4;

  column-span: all;
}

h2 {
  border-bottom: 1pt solid;
}

section :deep(.block) {
  margin-top: 0.3rem;
}

section :deep(.figure) {
  max-width: 2.7in;
}

.blank {
  --list-lines: 3;
}

/* Larger lines to write on, or a single page, matter more than a subject in one column. */
:is(.blank, .packed) section:not(:has(.figure)) {
  break-inside: auto;
}

/* Room for a pencil under each label. */
.blank .summary :deep(dl.grid dd) {
  min-width: 3.6rem;
  min-height: 2.4rem;
  border-bottom: 0.5pt solid var(--line);
}
</style>
