<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { PrintKind } from '@shared/contract/paper'
import { onMenu } from '../api/bridge'
import { useScreen } from '../stores/screen-store'
import type { WorkspaceId } from '../stores/screen-store'
import { usePrinting } from './printing-store'

const PrintDialog = defineAsyncComponent(() => import('./PrintDialog.vue'))

/** The menu starts on whatever is nearest to what the GM is looking at. */
const NEAREST: Record<WorkspaceId, PrintKind> = {
  road: 'travel',
  battle: 'maps',
  party: 'sheets',
  bestiary: 'cards',
  journal: 'handouts',
  handouts: 'handouts',
  rules: 'reference',
}

const screen = useScreen()
const printing = usePrinting()
onMenu('print', () => printing.openOnWhatIsShown(NEAREST[screen.workspace ?? 'handouts']))
</script>

<template>
  <PrintDialog v-if="printing.wish" :wish="printing.wish" @close="printing.close()" />
</template>
