<script setup lang="ts">
/** Where each sheet of a tiled map goes, and how to join them. */
import { ref } from 'vue'
import type { CSSProperties } from 'vue'
import type { Box } from '@shared/geometry/plane'
import { MAP_OVERLAP } from '@shared/print/paper'
import type { MapSheet, PrintContentOf } from '@shared/print/printouts'
import { beforePrinting } from './before-printing'
import { mapPicture } from './paint-map'

const { matter, whole } = defineProps<{ matter: PrintContentOf<'maps'>; whole: MapSheet }>()
const picture = ref<string>()

const inches = (cells: number): string => `${cells * whole.inchesACell}in`
const sizeOf = ({ width, height }: Box): CSSProperties => ({
  width: inches(width),
  height: inches(height),
})

/** As it lies once its neighbours cover its edges. */
const placeOf = ({ box: { x, y, width, height }, right, below }: MapSheet): CSSProperties => ({
  left: inches(x - whole.box.x),
  top: inches(y - whole.box.y),
  width: inches(width - (right ? MAP_OVERLAP : 0)),
  height: inches(height - (below ? MAP_OVERLAP : 0)),
})

beforePrinting(async () => {
  picture.value = await mapPicture(matter.artwork, whole, document.body.matches('.saves-ink'))
})
</script>

<template>
  <section>
    <h1 class="display">How the {{ matter.sheets.length }} sheets join</h1>
    <ol>
      <li>Measure the black bar on any sheet. If it is not one inch, print again at 100%.</li>
      <li>Trim the white margin from the left and the top of each sheet.</li>
      <li>
        Start with {{ matter.sheets[0]?.label }}, and lay each trimmed edge on its neighbour’s
        dashed line.
      </li>
    </ol>
    <figure :style="sizeOf(whole.box)">
      <img v-if="picture" :src="picture" alt="" />
      <span v-for="sheet in matter.sheets" :key="sheet.label" :style="placeOf(sheet)">
        <b class="display">{{ sheet.label }}</b>
      </span>
    </figure>
  </section>
</template>

<style scoped>
section {
  break-after: page;
}

h1 {
  font-size: 2.2rem;
}

ol {
  margin: 0.3rem 0 0.9rem;
  padding-left: 1.4rem;
  list-style: decimal;
}

figure {
  position: relative;
  margin-inline: auto;
}

img {
  display: block;
  width: 100%;
  height: 100%;
}

span {
  position: absolute;
  display: grid;
  place-content: center;
  border: 0.75pt solid #000;
  outline: 1.5pt solid #fff;
  outline-offset: -2.25pt;
}

b {
  padding: 0 0.35em;
  border: 1pt solid #000;
  border-radius: 0.3em;
  background: #fff;
  font-size: 14pt;
  white-space: nowrap;
  font-variant-numeric: lining-nums;
}
</style>
