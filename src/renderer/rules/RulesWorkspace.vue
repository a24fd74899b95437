<script setup lang="ts">
/** The tables of a cardboard screen, and the ruleset's own editors. */
import { computed, ref } from 'vue'
import type { Block, Panel } from '@shared/blocks'
import { folded } from '@shared/words'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import { isWide } from '../blocks/width'
import { usePrinting } from '../handouts/printing-store'
import { useRulesSearch } from './search-store'

const reference = useView('rules.reference')
const house = useView('rules.house')
const printing = usePrinting()
const search = useRulesSearch()
const showsWorkshop = ref(false)

const hasSought = (...texts: (string | undefined)[]): boolean =>
  folded(texts.join(' ')).includes(folded(search.query))

/** The block with only the parts that were sought, if there are any. */
function narrowed(block: Block): Block | [] {
  if (hasSought(block.title)) return block
  const some = <Part,>(parts: Part[], rest: (kept: Part[]) => Block): Block | [] =>
    parts.length > 0 ? rest(parts) : []
  switch (block.kind) {
    case 'table':
      return some(
        block.rows.filter((row) => hasSought(...row)),
        (rows) => ({ ...block, rows }),
      )
    case 'lines':
      return some(
        block.lines.filter(({ label, text }) => hasSought(label, text)),
        (lines) => ({ ...block, lines }),
      )
    case 'list':
      return some(
        block.items.filter(({ text, detail }) => hasSought(text, detail)),
        (items) => ({ ...block, items }),
      )
    default:
      return block.kind === 'text' && hasSought(block.text) ? block : []
  }
}

const panels = computed((): Panel[] =>
  (reference.value ?? [])
    .map((panel) =>
      hasSought(panel.title) ? panel : { ...panel, blocks: panel.blocks.flatMap(narrowed) },
    )
    .filter(({ blocks }) => blocks.length > 0),
)
</script>

<template>
  <div class="rules stack">
    <div class="row">
      <input
        v-model="search.query"
        class="grow"
        type="search"
        aria-label="Search the quick reference"
        placeholder="Search the quick reference"
        @input="showsWorkshop = false"
      />
      <button
        v-if="house?.workshop.length"
        :aria-pressed="showsWorkshop"
        @click="showsWorkshop = !showsWorkshop"
      >
        Workshop
      </button>
      <button @click="printing.open('reference')">Print…</button>
    </div>
    <div class="scrolls" tabindex="0" role="region" aria-label="Quick reference">
      <PanelCard
        v-if="showsWorkshop && house"
        :panel="{ title: 'Workshop', blocks: house.workshop }"
      />
      <div v-else class="panels">
        <PanelCard
          v-for="panel in panels"
          :key="panel.title"
          :panel
          :class="{ wide: isWide(panel) }"
        />
      </div>
      <p v-if="reference && panels.length === 0" class="soft">
        Nothing in the quick reference matches.
      </p>
    </div>
  </div>
</template>

<style scoped>
.rules {
  padding: 0.85rem 0.85rem 0;
}

.panels {
  columns: 23rem;
  column-gap: 0.6rem;

  section {
    margin-bottom: 0.6rem;
    break-inside: avoid;
  }
}

.wide {
  column-span: all;
}
</style>
