<script setup lang="ts">
/** A scene that can be seen and touched: its layers, and the tool that works on them. */
import { computed, useTemplateRef, watch } from 'vue'
import { middleOfFigure } from '@shared/geometry/cells'
import { isHex } from '@shared/geometry/grid'
import { isInBox } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import DisplayFrame from '../display/DisplayFrame.vue'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import ContextMenu from '../ui/ContextMenu.vue'
import { useKey } from '../ui/keys'
import { Camera } from '../canvas/camera'
import type { Viewport } from '../canvas/camera'
import CanvasLayer from '../canvas/CanvasLayer.vue'
import CuttingProgress from '../canvas/CuttingProgress.vue'
import { useImages } from '../canvas/gm-images'
import { describePlace } from './describe'
import { useFraming, USUAL_SCALE } from './framing'
import { MapInput } from '../canvas/input/map-input'
import { JUMPS, placeInView } from './cursor'
import { menuAt } from './menus'
import { useFightLayer } from './use-fight-layer'
import { TOOLS } from './tools'
import { doorAt } from './tools/hit-test'
import { swing } from './tools/select'
import { useMap } from '../stores/map-store'
import { paintOverlay } from './paint-overlay'
import { INKS, pin } from '../canvas/paint/pen'
import { paintFloor } from '../canvas/paint/rooms'
import { paintGround } from '../canvas/paint/scene'
import { paintGrid } from '../canvas/paint/terrain'
import TokenHandles from './TokenHandles.vue'

type Pen = CanvasRenderingContext2D

const FITTING_INK = '#ff4fd8'
const ROOM_MARGIN_PIXELS = 50
/** From the middle of a cell to a door at its corner. */
const DOOR_REACH = 0.8

const { scene } = defineProps<{ scene: Scene }>()
const [map, resolver] = [useMap(), useResolver()]
const pages = usePages()
const surface = useTemplateRef('surface')
const dock = useTemplateRef('dock')
const camera = new Camera(surface)
const viewport = computed(() => camera.viewport)
const images = useImages(() => scene.picture)
const input = new MapInput(camera, {
  grid: () => scene.grid,
  isOnMap: (at) => isInBox(boundsOf(scene), at),
  home: () => placeInView({ map, scene }, camera),
  jump: (key, from) => JUMPS[key]?.({ map, scene }, from),
  press: (pointer) => TOOLS[map.tool]({ map, scene, images }, pointer),
  isBrush: () => map.tool === 'terrain',
  menuAt: (pointer) => menuAt({ map, scene }, pointer),
})
const { hasFocus, showsCursor } = input
const { showAll } = useFraming(camera, () => scene)

const fight = useFightLayer(() => scene, input, images)
const isFitting = computed(() => map.tool === 'fit')
const hasOverlay = computed(
  () =>
    showsCursor.value ||
    fight.hasShot() ||
    !!map.pickedId ||
    !!(input.gesture.value ?? input.lingering.value)?.paint,
)
const status = computed(() => {
  const pointer = showsCursor.value && input.pointer.value
  return input.gesture.value?.readout?.() || (pointer ? describePlace({ map, scene }, pointer) : '')
})
const cellName = computed(() =>
  isHex(scene.grid) ? 'hex' : scene.grid.shape === 'square' ? 'square' : 'cell',
)

function paintBelow(pen: Pen, view: Viewport): void {
  const { terrain, walls, marks, revealed, inSight } = map
  const drawing = { ...scene, bounds: boundsOf(scene), terrain, walls, marks, revealed, inSight }
  const lighting = { isDark: scene.isDark, glows: map.glows }
  paintGround(pen, { ...drawing, lighting, audience: 'gm' }, view, images)
  if (isFitting.value) return paintGrid(pen, drawing, view, FITTING_INK)
  const chosen = pages.current?.id
  for (const room of map.rooms) {
    if (room.id === chosen || map.tool === 'key') paintFloor(pen, room, room.id === chosen)
  }
  if (scene.entrance) pin(pen, view, scene.entrance, 'entry-door', INKS.accent)
}

function paintAbove(pen: Pen, view: Viewport): void {
  if (!isFitting.value) fight.paintTokens(pen, view)
}

function paintOnTop(pen: Pen, view: Viewport): void {
  fight.paintShot(pen, view)
  paintOverlay(pen, { map, scene }, input, view)
}

function removePicked(): unknown {
  const ids = map.pickedTokens.map(({ id }) => id)
  if (map.pickedId) return send('map.erase', { scene: scene.id, ids: [map.pickedId] })
  return hasFocus.value && ids.length > 0 && send('tokens.remove', { scene: scene.id, ids })
}

function swingDoor(): boolean {
  const at = showsCursor.value && input.pointer.value?.at
  const door = at && doorAt({ map, scene }, { at, reach: DOOR_REACH })
  if (door) void swing(scene.id, door)
  return Boolean(door)
}

function takeKeys(): void {
  surface.value?.focus()
  input.showCursor()
}

function stepBack(): boolean {
  if (input.cancel()) return true
  if (resolver.view) return false
  if (map.pickedId || map.group.length > 0) map.unpick()
  else if (map.tool !== 'select') map.tool = 'select'
  else return false
  return true
}

watch([() => map.tool, () => JSON.stringify(map.choices)], () => input.cancel())
watch(
  () => map.selected && JSON.stringify([map.selected.id, map.selected.cell]),
  () => map.selected && input.follow(middleOfFigure(scene.grid, map.selected)),
  { flush: 'post' },
)
// An action that was started from the keyboard's cursor hands the keys back when it is over.
watch(
  () => resolver.view === null,
  (isOver) => isOver && input.pointer.value?.isKeyboard && surface.value?.focus(),
  { flush: 'post' },
)
// A room whose page is opened is looked for.
watch(
  () => map.rooms.find(({ id }) => id === pages.current?.id)?.spot,
  (spot) => spot && map.tool !== 'key' && camera.bringIntoView(spot, ROOM_MARGIN_PIXELS),
)
useKey('escape', stepBack)
useKey('delete', removePicked)
useKey('backspace', removePicked)
useKey('o', swingDoor)
useKey('0', () => !resolver.view && showAll())
defineExpose({ takeKeys, focus: () => surface.value?.focus() })
</script>

<template>
  <div class="view">
    <div
      ref="surface"
      class="surface"
      :class="{ aiming: map.tool !== 'select' || resolver.wantsCell }"
      role="application"
      :aria-label="`Battlemap: ${scene.name}`"
      aria-description="Arrows move the cursor. Brackets take it from token to token, and braces from opponent to opponent. Enter clicks; Space picks up and puts down; O opens a door; Shift F10 opens a menu."
      tabindex="0"
      v-on="input.listeners"
    >
      <!-- Until its own tokens come, the store still holds what was on the map before. -->
      <template v-if="map.cast?.sceneId === scene.id">
        <CanvasLayer :viewport :paint="paintBelow" glides />
        <CanvasLayer :viewport :paint="paintAbove" glides />
      </template>
      <CanvasLayer v-if="hasOverlay" :viewport :paint="paintOnTop" />
      <TokenHandles :viewport :grid="scene.grid" />
    </div>
    <DisplayFrame :camera :dock :map-id="scene.id" :cursor="input.pointer.value?.at" />
  </div>
  <ContextMenu v-if="input.menu.value" :menu="input.menu.value" @close="input.closeMenu()" />
  <CuttingProgress :hash="scene.picture?.hash" />
  <p class="unseen" role="status" aria-label="On the map">{{ status }}</p>
  <div class="corner row">
    <div ref="dock" class="dock row" />
    <button class="scale compact quiet" title="Show the whole map (0)" @click="showAll">
      <template v-if="map.cellsInUnits(1) !== `1 ${cellName}`"
        >1 {{ cellName }} = {{ map.cellsInUnits(1) }} ·</template
      >
      {{ Math.round((100 * viewport.scale) / USUAL_SCALE) }}%
    </button>
  </div>
</template>

<style scoped>
.view {
  grid-area: view;
  position: relative;
  border: solid var(--line);
  border-width: 1px 0 1px 1px;
  background: var(--ground);
}

.surface {
  position: absolute;
  inset: 0;
  overflow: clip;
  outline: none;
  touch-action: none;
  user-select: none;
}

.surface:focus-visible::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 2px solid var(--accent-line);
  pointer-events: none;
}

.aiming,
.aiming :deep(button) {
  cursor: crosshair;
}

.corner {
  grid-area: corner;
  align-self: end;
  height: var(--strip);
  padding-right: 0.4rem;
}

.dock {
  gap: 0.15rem;
}

.scale {
  font-variant-numeric: tabular-nums;
}
</style>
