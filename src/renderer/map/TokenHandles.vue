<script setup lang="ts">
/** An unseen button over each token, to give it a name, a tooltip and a pointer. */
import { computed, shallowRef, watch } from 'vue'
import type { TokenView } from '@shared/contract/map'
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid } from '@shared/geometry/grid'
import { useSelection } from '../stores/selection-store'
import type { Viewport } from '../canvas/camera'
import { describeToken } from './describe'
import { useMap } from '../stores/map-store'
import { stacked } from '../canvas/paint/figures'

const CELL_PIXELS = 100
const REST_MS = 120

const { viewport, grid } = defineProps<{ viewport: Viewport; grid: Grid }>()
const [map, selection] = [useMap(), useSelection()]

/** Null while the camera is on the move, when nobody can be pointing at a token. */
const resting = shallowRef<Viewport | null>(viewport)
let rest = 0
watch(
  () => viewport,
  () => {
    resting.value = null
    clearTimeout(rest)
    rest = window.setTimeout(() => (resting.value = viewport), REST_MS)
  },
)

const transform = computed(() => {
  if (!resting.value) return undefined
  const { box, scale } = resting.value
  return `translate(${-box.x * scale}px, ${-box.y * scale}px) scale(${scale / CELL_PIXELS})`
})

function placeOf(token: TokenView): string {
  const { x, y } = middleOfFigure(grid, token)
  const [left, top, size] = [x - token.size / 2, y - token.size / 2, token.size].map(
    (cells) => cells * CELL_PIXELS,
  )
  return `left: ${left}px; top: ${top}px; width: ${size}px; height: ${size}px`
}

const handles = computed(() =>
  stacked(map.tokens).map((token) => ({
    id: token.id,
    label: `${token.name}’s token`,
    title: describeToken(token),
    style: placeOf(token),
  })),
)

/** The map handles the mouse. A click with no pointer comes from a screen reader. */
const onClick = (event: MouseEvent, id: string): unknown =>
  event.detail === 0 && selection.click(id)
</script>

<template>
  <div v-show="resting" class="handles" :style="{ transform }">
    <div v-memo="[handles]">
      <button
        v-for="{ id, label, title, style } in handles"
        :key="id"
        :aria-label="label"
        :title
        :style
        tabindex="-1"
        @mousedown.prevent
        @click="onClick($event, id)"
      />
    </div>
  </div>
</template>

<style scoped>
.handles {
  position: absolute;
  transform-origin: 0 0;
}

.handles button {
  position: absolute;
  min-height: 0;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
  cursor: grab;
}
</style>
