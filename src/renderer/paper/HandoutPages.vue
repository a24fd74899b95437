<script setup lang="ts">
/** Handouts share sheets by halves and quarters, with lines to cut along. */
import { useTemplateRef } from 'vue'
import { HANDOUT_SIZES } from '@shared/print/handouts'
import type { HandoutSize } from '@shared/print/handouts'
import type { PrintContentOf } from '@shared/print/printouts'
import { beforePrinting } from './before-printing'
import { pageHeight, scaleToFit } from './fit'
import StyledHandout from './StyledHandout.vue'

defineProps<{ matter: PrintContentOf<'handouts'> }>()
const pieces = useTemplateRef('pieces')

const TYPE_SCALES = { least: 0.8, most: 1.2 }

/** Slightly smaller type is tried before a larger piece. A full page runs on to the next. */
function fit(piece: HTMLElement): void {
  const least = HANDOUT_SIZES.indexOf(piece.dataset.size as HandoutSize)
  for (const size of HANDOUT_SIZES.slice(least)) {
    piece.dataset.size = size
    if (scaleToFit(piece, pageHeight() / (size === 'page' ? 1 : 2), TYPE_SCALES)) return
  }
  piece.classList.add('runs-on')
}

beforePrinting(() => {
  // On paper, where a link leads is only something hidden in the file.
  for (const link of document.querySelectorAll('a')) link.removeAttribute('href')
  pieces.value?.forEach(fit)
})
</script>

<template>
  <div class="pieces">
    <div
      v-for="(handout, index) in matter.handouts"
      :key="index"
      ref="pieces"
      class="piece"
      :data-size="handout.size"
    >
      <StyledHandout :handout />
    </div>
  </div>
</template>

<style scoped>
.pieces {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
}

.piece {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  min-height: var(--height);
  font-size: calc(var(--type) * var(--fit, 1));
  break-inside: avoid;

  --picture-height: calc(var(--height) * 0.7 * min(1, var(--fit, 1)));
}

/* The largest first, so that the small ones end up side by side. */
[data-size='page'] {
  --height: var(--page-height);
  --type: 14pt;

  &:has([data-style='poster']) {
    --type: 19pt;
  }
}

[data-size='half'],
[data-size='quarter'] {
  --height: calc(var(--page-height) / 2);
  --type: 12pt;

  order: 1;
  padding: 0.06in;
  border: var(--cut-line);
}

[data-size='quarter'] {
  --type: 10.5pt;

  order: 2;
  width: 50%;
}

.runs-on {
  --type: 12pt;

  break-after: page;
  break-inside: auto;
}
</style>
