<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { PrintContentOf } from '@shared/print/printouts'
import StatBlock from '../blocks/StatBlock.vue'
import MarkdownText from '../page/MarkdownText.vue'
import { beforePrinting } from './before-printing'
import { pageHeight, scaleToFit } from './fit'

defineProps<{ matter: PrintContentOf<'cards'> }>()
const cards = useTemplateRef('cards')

const TYPE_SCALES = { least: 0.12, most: 1 }

/** A card is never split. One too long for a column takes the page's width, then smaller type. */
beforePrinting(() => {
  const tall = cards.value?.filter((card) => card.offsetHeight > pageHeight()) ?? []
  for (const card of tall) {
    card.classList.add('wide')
    scaleToFit(card, pageHeight(), TYPE_SCALES)
  }
  document.querySelector('.cards')?.classList.add('levelled')
})
</script>

<template>
  <div class="cards">
    <div v-for="(card, index) in matter.cards" :key="index" ref="cards" class="cut">
      <StatBlock :card>
        <template #notes><MarkdownText :source="card.notes ?? ''" audience="gm" /></template>
      </StatBlock>
    </div>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
}

/* Neighbours end on one line, so that a straight cut frees both. */
.levelled {
  align-items: stretch;
}

.cut {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.05in;
  border: var(--cut-line);
  break-inside: avoid;
}

.wide {
  grid-column: span 2;
}

.cut .stat-block {
  border: 1px solid var(--line);
  box-shadow: none;
  zoom: calc(0.9 * var(--fit, 1));
}

.cut :deep(.notes) {
  font-style: normal;
  white-space: normal;
}

.markdown {
  font-size: inherit;
}

/* Twenty-five to a line. */
.cut :deep(.boxes) {
  gap: 0.1rem;
}

.cut :deep(.boxes i) {
  width: 0.8rem;
  height: 0.8rem;
  border-width: 1px;
}
</style>
