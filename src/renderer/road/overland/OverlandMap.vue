<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { outlineOf } from '@shared/geometry/cells'
import { cellAt, centreOf, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { boxAround, widened } from '@shared/geometry/plane'
import { gridOf, isOnMap } from '@shared/road/hexes'
import type { OverlandView } from '@shared/road/views'
import { capitalised, count } from '@shared/words'
import { send } from '../../api/bridge'
import { complain } from '../../api/messages'
import DisplayFrame from '../../display/DisplayFrame.vue'
import ShowButton from '../../display/ShowButton.vue'
import { usePrinting } from '../../printing/printing-store'
import { Camera } from '../../canvas/camera'
import type { Viewport } from '../../canvas/camera'
import CanvasLayer from '../../canvas/CanvasLayer.vue'
import CuttingProgress from '../../canvas/CuttingProgress.vue'
import { useImages } from '../../canvas/gm-images'
import { fontsLoaded } from '../../ui/fonts'
import { clickOrPan } from '../../canvas/input/gestures'
import { MapInput } from '../../canvas/input/map-input'
import ContextMenu from '../../ui/ContextMenu.vue'
import GameIcon from '../../ui/GameIcon.vue'
import { hexIn } from '../../canvas/overland/land'
import { boundsOf, paintOverland } from '../../canvas/overland/overland'
import { polygonOf, strokePath } from '../../canvas/overland/strokes'
import { INKS } from '@shared/road/looks'
import { useRoad } from '../../stores/road-store'
import { hexMenu } from './hex-menu'
import { toBeNamed } from '../../ui/naming'
import OverlandMenu from './OverlandMenu.vue'
import OverlandSettings from './OverlandSettings.vue'
import OverlandTools from './OverlandTools.vue'
import PlaceDialog from './PlaceDialog.vue'
import { brushStroke, PAINT, TOOLS } from './tools'
import { useTheme } from './use-theme'

const CLOSEST_FIT = 54

const { overland, isBlank } = defineProps<{
  overland: OverlandView
  /** Has just been started, so the brush is what is wanted first. */
  isBlank: boolean
}>()
const road = useRoad()
const printing = usePrinting()
const theme = useTheme()
const surface = useTemplateRef('surface')
const dock = useTemplateRef('dock')
const camera = new Camera(surface, { least: 3, most: 200 })
const images = useImages(() => overland.map.picture)
const tool = shallowRef(isBlank ? PAINT : TOOLS[0])
const brush = ref(tool.value.firstBrush)
const editing = shallowRef<Cell | null>(null)
const showsSettings = ref(false)
watchEffect(() => toBeNamed.value === overland.id && (showsSettings.value = true))

const grid = computed(() => gridOf(overland.map))
const marker = computed(
  () => overland.groups.find(({ id }) => id === road.group) ?? overland.groups[0],
)
const placeAt = (cell: Cell) => overland.places.find((place) => sameCell(place.cell, cell))

function choose(cell: Cell, isShifted: boolean): void {
  const { group } = road
  const before = isShifted ? (marker.value?.waypoints ?? []) : []
  if (tool.value.id === 'place') editing.value = cell
  else if (tool.value.id === 'move')
    void send('road.putGroup', { group, overland: overland.id, cell })
  else if (!overland.hasParty) complain('They are on another map. Put them on this one with Move.')
  else void send('road.setRoute', { group, waypoints: [...before, cell] })
}

const input = new MapInput(camera, {
  grid: () => grid.value,
  isOnMap: (at) => isOnMap(overland.map, cellAt(grid.value, at)),
  home: () => centreOf(grid.value, marker.value?.at ?? { q: 0, r: 0 }),
  press(pointer) {
    const cell = cellAt(grid.value, pointer.at)
    if (brush.value) return brushStroke(overland, brush.value, pointer, INKS[theme.value].route)
    return clickOrPan(pointer, () => isOnMap(overland.map, cell) && choose(cell, pointer.shift))
  },
  isBrush: () => brush.value !== undefined,
  menuAt({ at }) {
    const cell = cellAt(grid.value, at)
    return hexMenu(overland, marker.value, cell, () => (editing.value = cell))
  },
})

/** The hex under the mouse, or the keyboard's cursor. */
const cursor = computed<Cell | undefined>((before) => {
  const pointer = input.pointer.value
  if (!pointer || (pointer.isKeyboard && !input.hasFocus.value)) return undefined
  const cell = cellAt(grid.value, pointer.at)
  if (!isOnMap(overland.map, cell)) return undefined
  return before && sameCell(before, cell) ? before : cell
})

function takeKeys(): void {
  surface.value?.focus()
  input.showCursor()
}

function frameJourney(): void {
  const { at, trail = [], route = [] } = marker.value ?? {}
  const cells = at && route.length > 0 ? [...trail.slice(-3), at, ...route] : []
  const journey = widened(boxAround(cells.map((cell) => centreOf(grid.value, cell))), 1.6)
  camera.fit(cells.length > 0 ? journey : boundsOf(overland.map), CLOSEST_FIT)
}

watch([() => camera.size.value.width > 0, () => overland.map.picture?.hash], frameJourney)
watch(
  () => JSON.stringify(marker.value?.point),
  () => marker.value && camera.size.value.width > 0 && camera.bringIntoView(marker.value.point),
)

if (isBlank) onMounted(takeKeys)

// Names are drawn in a face that the page may not have needed yet.
const hasFont = ref(false)
void fontsLoaded().then(() => (hasFont.value = true))

function paintMap(pen: CanvasRenderingContext2D, viewport: Viewport): void {
  void hasFont.value
  const { id } = tool.value
  const terrain = overland.map.picture ? (id === 'paint' ? 0.55 : 0) : 1
  const veil = id === 'reveal' ? 0.62 : 0.3
  paintOverland(pen, overland, viewport, { images, theme: theme.value, terrain, veil })
}

function paintOverlay(pen: CanvasRenderingContext2D, viewport: Viewport): void {
  const { route } = INKS[theme.value]
  const gesture = input.gesture.value ?? input.lingering.value
  gesture?.paint?.(pen, viewport)
  if (cursor.value)
    strokePath(pen, polygonOf(outlineOf(grid.value, cursor.value)), route, 2 / viewport.scale)
}

const underCursor = computed(() => {
  const hex = cursor.value && hexIn(overland, cursor.value)
  if (!hex || !cursor.value) return ''
  const { name, notes } = placeAt(cursor.value) ?? {}
  const ground = [
    hex.terrain,
    hex.road && 'road',
    hex.river && 'river',
    !hex.isRevealed && 'unseen',
  ]
  const described = capitalised(ground.filter(Boolean).join(', '))
  return name ? `${name}. ${notes || described}` : `${described}. ${tool.value.hint}`
})
</script>

<template>
  <div class="overland">
    <div class="view">
      <div
        ref="surface"
        class="surface"
        role="application"
        aria-label="Overland map. The arrows choose a hex, Enter uses the tool on it, and Shift F10 opens its menu."
        tabindex="0"
        v-on="input.listeners"
      >
        <CanvasLayer :viewport="camera.viewport" :paint="paintMap" />
        <CanvasLayer
          v-if="cursor || input.gesture.value?.paint"
          :viewport="camera.viewport"
          :paint="paintOverlay"
        />
      </div>
      <DisplayFrame
        v-if="overland.hasParty"
        :camera
        :dock
        map-id="overland"
        :cursor="cursor ? centreOf(grid, cursor) : undefined"
      />
    </div>
    <ContextMenu v-if="input.menu.value" :menu="input.menu.value" @close="input.closeMenu()" />
    <OverlandTools v-model:tool="tool" v-model:brush="brush" :input @keyed="takeKeys">
      <button class="compact quiet" title="Bring the whole journey into view" @click="frameJourney">
        <GameIcon name="compass" /> Fit
      </button>
      <button
        class="compact quiet"
        title="Print the map"
        @click="printing.open('maps', [overland.hasParty ? 'overland' : overland.id])"
      >
        <GameIcon name="scroll-unfurled" /> Print
      </button>
      <ShowButton v-if="overland.hasParty" class="compact quiet" :showing="{ kind: 'overland' }"
        >Show</ShowButton
      >
      <OverlandMenu :overland />
      <button
        class="compact quiet"
        title="Scale, size and picture"
        :aria-expanded="showsSettings"
        @click="showsSettings = !showsSettings"
      >
        1 hex = {{ count(overland.map.milesAHex, 'mile') }} <GameIcon name="cog" />
      </button>
    </OverlandTools>
    <p class="tag hint small" role="status">{{ underCursor }}</p>
    <div ref="dock" class="dock row" />
    <OverlandSettings
      v-if="showsSettings"
      :id="overland.id"
      :name="overland.name"
      :map="overland.map"
    />
    <CuttingProgress v-if="overland.map.picture" :hash="overland.map.picture.hash" />
    <PlaceDialog
      v-if="editing"
      :cell="editing"
      :overland-id="overland.id"
      :place="placeAt(editing)"
      @close="editing = null"
    />
  </div>
</template>

<style scoped>
.overland {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--panel);
}

/* Below the tools, which cover none of it. */
.view {
  grid-row: 2;
  position: relative;
  background: var(--ground);
}

.surface {
  position: absolute;
  inset: 0;
  outline-offset: -2px;
  touch-action: none;
}

.tag {
  position: absolute;
  bottom: 0.5rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--panel);
}

.hint {
  left: 0.5rem;
  max-width: calc(100% - 11rem);
  max-height: 5rem;
  padding: 0.25rem 0.55rem;
  overflow: hidden;
  pointer-events: none;

  &:empty {
    opacity: 0;
  }
}

.dock {
  grid-row: 3;
  justify-content: end;
}

.dock:not(:empty) {
  padding: 0.2rem 0.5rem;
}
</style>
