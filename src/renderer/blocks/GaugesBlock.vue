<script setup lang="ts">
import { inject } from 'vue'
import type { BlockOf, Gauge } from '@shared/blocks'
import { numeral } from '@shared/words'
import GaugeBar from './GaugeBar.vue'
import { EDIT } from './controls'
import StatValue from './StatValue.vue'

defineProps<{ block: BlockOf<'gauges'> }>()
const edit = inject(EDIT, null)

const MOST_BOXES = 40

/** Ticking the last full box empties it; any other fills up to there. */
function tick({ field, value }: Gauge, box: number): void {
  if (field) edit?.(field, box === value ? box - 1 : box)
}
</script>

<template>
  <div class="gauges">
    <div v-for="gauge in block.gauges" :key="gauge.label" class="gauge">
      <span class="soft">{{ gauge.label }}</span>
      <span
        v-if="block.look === 'boxes' && gauge.max <= MOST_BOXES"
        class="boxes"
        aria-hidden="true"
      >
        <i
          v-for="box in Math.max(0, gauge.max)"
          :key="box"
          :class="{ full: box <= gauge.value, live: edit && gauge.field }"
          @click.stop="tick(gauge, box)"
        />
      </span>
      <GaugeBar v-else :gauge />
      <b><StatValue :stat="{ ...gauge, text: `${numeral(gauge.value)}/${gauge.max}` }" /></b>
    </div>
  </div>
</template>

<style scoped>
.gauges {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0.15rem 0.5rem;
}

.gauge {
  display: contents;
}

b {
  text-align: right;
}

/* Where height is short, two gauges share a line, each over its bar. */
@container style(--gauges: paired) {
  .gauges:has(.gauge + .gauge) {
    grid-template-columns: 1fr 1fr;
    column-gap: 0.7rem;

    .gauge {
      display: grid;
      grid-template-columns: 1fr auto;
    }

    .bar,
    .boxes {
      grid-area: 2 / span 2;
    }

    .bar {
      height: 0.25rem;
    }
  }
}

.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}

i {
  width: 0.95rem;
  height: 0.95rem;
  border: 1.5px solid light-dark(#8f3b27, #cf7a66);
  border-radius: 2px;
}

.full {
  background: light-dark(#8f3b27, #cf7a66);
}

.live {
  cursor: pointer;
}
</style>
