<script setup lang="ts">
/** Fits the grid to a picture: by a count of cells, or by two points marked on it. */
import { computed } from 'vue'
import { isHex, ROW_HEIGHT } from '@shared/geometry/grid'
import type { PlacedPicture } from '@shared/map/pictures'
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import ChoiceRow from '../ui/ChoiceRow.vue'
import { useMap } from '../stores/map-store'
import { GRID_NAMES } from './settings-fields'

const { scene, picture } = defineProps<{ scene: Scene; picture: PlacedPicture }>()
const map = useMap()

const rounded = (value: number): number => Math.round(value * 100) / 100

/** Each number is the picture's extent over the size of a cell, or that size itself. */
const numbers = computed(() => {
  const { shape } = scene.grid
  const across = picture.width / (shape === 'flat' ? ROW_HEIGHT : 1)
  const down = picture.height / (shape === 'pointy' ? ROW_HEIGHT : 1)
  return [
    { label: 'Columns', convert: (value: number) => across / value },
    { label: 'Rows', convert: (value: number) => down / value },
    { label: 'Pixels a cell', convert: (value: number) => value },
  ]
})

const shape = computed({
  get: () => scene.grid.shape,
  set: (next) =>
    void send('scene.set', { scene: scene.id, settings: { grid: { ...scene.grid, shape: next } } }),
})

function resize(event: Event, convert: (value: number) => number): void {
  const typed = (event.target as HTMLInputElement).valueAsNumber
  const corner = { x: -picture.x * picture.pixelsPerCell, y: -picture.y * picture.pixelsPerCell }
  if (typed > 0) void send('scene.fit', { scene: scene.id, pixelsPerCell: convert(typed), corner })
}

function accept(): void {
  void send('scene.set', { scene: scene.id, settings: { awaits: 'nothing' } })
  map.tool = 'select'
}
</script>

<template>
  <div class="fitter stack">
    <b>Does the pink grid fit the picture?</b>
    <ChoiceRow v-model="shape" label="Grid" :options="GRID_NAMES" />
    <div class="row">
      <label v-for="{ label, convert } in numbers" :key="label" class="field">
        <span>{{ label }}</span>
        <input
          type="number"
          min="1"
          step="any"
          :value="rounded(convert(picture.pixelsPerCell))"
          @change="resize($event, convert)"
        />
      </label>
      <button class="primary" @click="accept">It fits</button>
    </div>
    <label class="soft small">
      Or mark two {{ isHex(scene.grid) ? 'middles of hexes' : 'corners of squares' }} that are
      <input
        v-model.number="map.choices.span"
        type="number"
        min="1"
        aria-label="Cells between the marks"
      />
      apart.
    </label>
  </div>
</template>

<style scoped>
.fitter {
  --gap: 0.35rem;
  padding: 0.2rem;
}

.row {
  align-items: end;
}

.field input {
  width: 6rem;
}

.small input {
  width: 3.6rem;
}
</style>
