<script setup lang="ts">
import { ref } from 'vue'
import { MAP_FOOTER, MAP_OVERLAP } from '@shared/print/paper'
import type { MapSheet, PrintContentOf } from '@shared/print/printouts'
import CheckBar from './CheckBar.vue'
import { beforePrinting } from './before-printing'
import { mapPicture } from './paint-map'

const { matter, sheet } = defineProps<{ matter: PrintContentOf<'maps'>; sheet: MapSheet }>()
const picture = ref<string>()

const inches = (length: number): string => `${length}in`
const { box, inchesACell } = sheet
const size = { width: inches(box.width * inchesACell), height: inches(box.height * inchesACell) }

beforePrinting(async () => {
  picture.value = await mapPicture(matter.artwork, sheet, document.body.matches('.saves-ink'))
})
</script>

<template>
  <section :class="{ whole: !sheet.label }" :style="{ '--overlap': inches(MAP_OVERLAP) }">
    <figure :style="size">
      <img v-if="picture" :src="picture" alt="" />
      <span v-if="sheet.right" class="join right"
        ><b>{{ sheet.right }} goes here</b></span
      >
      <span v-if="sheet.below" class="join below"
        ><b>{{ sheet.below }} goes here</b></span
      >
    </figure>
    <footer class="row" :style="{ height: inches(MAP_FOOTER - 0.04) }">
      <b v-if="sheet.label" class="display">{{ sheet.label }}</b>
      <span class="grow clipped">
        <b>{{ matter.name }}</b> {{ matter.scale && `· ${matter.scale}` }}
      </span>
      <CheckBar v-if="sheet.label" />
    </footer>
  </section>
</template>

<style scoped>
/* A map on one page leaves any room below it to its key. */
section:not(.whole, :last-child) {
  break-after: page;
}

figure {
  position: relative;
}

.whole figure {
  margin-inline: auto;
}

.whole footer {
  text-align: center;
}

img {
  display: block;
  width: 100%;
  height: 100%;
}

/* The strip that the next sheet covers. */
.join {
  position: absolute;
  display: grid;
  place-items: center;
  border: 0 dashed #000;
  background: #fffa;
  font-size: 8pt;
  line-height: 1;
}

.right {
  inset: 0 0 0 auto;
  width: var(--overlap);
  border-left-width: 1pt;
  writing-mode: vertical-rl;
}

.below {
  inset: auto 0 0;
  height: var(--overlap);
  border-top-width: 1pt;
}

footer {
  align-items: last baseline;
  align-content: end;
  flex-wrap: wrap;
}
</style>
