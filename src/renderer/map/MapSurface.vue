<script setup lang="ts">
/** A scene that can be seen and touched: its layers, and the hand that works on them. */
import { computed, ref, useTemplateRef, watch } from 'vue'
import { latticeOf, middleOfFigure } from '@shared/geometry/cells'
import { isHex } from '@shared/geometry/grid'
import type { Figure } from '@shared/map/drawing'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import DisplayFrame from '../display/DisplayFrame.vue'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import { useKey } from '../ui/keys'
import { Camera } from './canvas/camera'
import type { Viewport } from './canvas/camera'
import CanvasLayer from './canvas/CanvasLayer.vue'
import CuttingProgress from './canvas/CuttingProgress.vue'
import { useImages } from './canvas/gm-images'
import { describePlace } from './describe'
import { useFraming, USUAL_SCALE } from './framing'
import { Hand } from './hand'
import { useMap } from './map-store'
import { paintHand } from './paint-hand'
import { paintFigures } from './paint/figures'
import { INKS } from './paint/pen'
import { paintReach } from './paint/reach'
import { paintGround } from './paint/scene'
import { fillCells, paintGrid } from './paint/terrain'
import TokenHandles from './TokenHandles.vue'

type Pen = CanvasRenderingContext2D

const FITTING_INK = '#ff4fd8'

const { scene } = defineProps<{ scene: Scene }>()
const [map, resolver, selection] = [useMap(), useResolver(), useSelection()]
const surface = useTemplateRef('surface')
const camera = new Camera(surface)
const viewport = computed(() => camera.viewport)
const images = useImages(() => scene.picture)
const hand = new Hand(camera, () => ({ map, scene, images }))
const { showAll } = useFraming(camera, () => scene)
const hasFocus = ref(false)

const reach = useView('map.reach', () =>
  selection.id && map.tool === 'select' && map.group.length === 0 ? { id: selection.id } : null,
)
const figures = computed(() => {
  const picked = new Set(map.pickedTokens.map(({ id }) => id))
  const ringOf = ({ id, ring }: Figure): Figure['ring'] =>
    id === resolver.target ? 'target' : picked.has(id) ? 'chosen' : ring
  return map.tokens.map((token) => ({ ...token, ring: ringOf(token) }))
})
const isFitting = computed(() => map.tool === 'fit')
const showsCursor = computed(() => hasFocus.value && hand.pointer.value?.isKeyboard === true)
const isHandBusy = computed(
  () =>
    showsCursor.value || !!map.pickedId || !!(hand.gesture.value ?? hand.lingering.value)?.paint,
)
const status = computed(() => {
  const pointer = showsCursor.value && hand.pointer.value
  return hand.gesture.value?.readout?.() || (pointer ? describePlace({ map, scene }, pointer) : '')
})
const cellName = computed(() =>
  isHex(scene.grid) ? 'hex' : scene.grid.shape === 'square' ? 'square' : 'cell',
)

function paintBelow(pen: Pen, view: Viewport): void {
  const { terrain, walls, marks, revealed, inSight } = map
  const drawing = { ...scene, bounds: boundsOf(scene), terrain, walls, marks, revealed, inSight }
  paintGround(pen, { ...drawing, audience: 'gm' }, view, images)
  if (isFitting.value) paintGrid(pen, drawing, view, FITTING_INK)
}

function paintAbove(pen: Pen, view: Viewport): void {
  if (isFitting.value) return
  if (reach.value) paintReach(pen, reach.value, latticeOf(scene.grid), view)
  fillCells(pen, scene.grid, resolver.litCells, `${INKS.warning}66`)
  paintFigures(pen, figures.value, scene.grid, view, images)
}

const paintOnTop = (pen: Pen, view: Viewport): void =>
  paintHand(pen, { map, scene }, hand, view, showsCursor.value)

function removePicked(): unknown {
  const ids = map.pickedTokens.map(({ id }) => id)
  if (map.pickedId) return send('map.erase', { scene: scene.id, ids: [map.pickedId] })
  return hasFocus.value && ids.length > 0 && send('tokens.remove', { scene: scene.id, ids })
}

function onKey(event: KeyboardEvent): void {
  if (event.metaKey) return
  const cursor = showsCursor.value ? hand.pointer.value?.at : undefined
  if (hand.onKey(event) || camera.press(event, cursor)) event.preventDefault()
}

function takeKeys(): void {
  surface.value?.focus()
  hand.showCursor()
}

function stepBack(): boolean {
  if (hand.cancel()) return true
  if (resolver.view) return false
  if (map.pickedId || map.group.length > 0) map.unpick()
  else if (map.tool !== 'select') map.tool = 'select'
  else return false
  return true
}

watch([() => map.tool, () => JSON.stringify(map.choices)], () => hand.cancel())
watch(
  () => map.selected && JSON.stringify([map.selected.id, map.selected.cell]),
  () => map.selected && hand.follow(middleOfFigure(scene.grid, map.selected)),
  { flush: 'post' },
)
// An action that was started from the keyboard's cursor hands the keys back when it is over.
watch(
  () => resolver.view === null,
  (isOver) => isOver && hand.pointer.value?.isKeyboard && surface.value?.focus(),
  { flush: 'post' },
)
useKey('escape', stepBack)
useKey('delete', removePicked)
useKey('backspace', removePicked)
useKey('0', () => !resolver.view && showAll())
defineExpose({ takeKeys, focus: () => surface.value?.focus() })
</script>

<template>
  <div
    ref="surface"
    class="surface"
    :class="{ aiming: map.tool !== 'select' || resolver.wantsCell }"
    role="application"
    :aria-label="`Battlemap: ${scene.name}`"
    aria-description="Arrows move the cursor. Brackets take it from token to token, and braces from opponent to opponent. Enter clicks; Space picks up and puts down; O opens a door."
    tabindex="0"
    @pointerdown="hand.onPointerDown($event)"
    @pointermove="hand.onPointerMove($event)"
    @pointerup="hand.onPointerUp($event)"
    @pointercancel="hand.cancel()"
    @keydown="onKey"
    @keyup.tab="hand.showCursor()"
    @focus="hasFocus = true"
    @blur="hasFocus = false"
    @contextmenu.prevent
  >
    <!-- Until its own tokens come, the store still holds what was on the map before. -->
    <template v-if="map.cast?.sceneId === scene.id">
      <CanvasLayer :viewport :paint="paintBelow" glides />
      <CanvasLayer :viewport :paint="paintAbove" glides />
    </template>
    <CanvasLayer v-if="isHandBusy" :viewport :paint="paintOnTop" />
    <TokenHandles :viewport :grid="scene.grid" />
  </div>
  <DisplayFrame :camera :map-id="scene.id" :cursor="hand.pointer.value?.at" />
  <CuttingProgress :hash="scene.picture?.hash" />
  <p class="unseen" role="status" aria-label="On the map">{{ status }}</p>
  <button class="scale floating small" title="Show the whole map (0)" @click="showAll">
    <template v-if="map.cellsInUnits(1) !== `1 ${cellName}`"
      >1 {{ cellName }} = {{ map.cellsInUnits(1) }} ·</template
    >
    {{ Math.round((100 * viewport.scale) / USUAL_SCALE) }}%
  </button>
</template>

<style scoped>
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

.scale {
  position: absolute;
  right: 0.7rem;
  bottom: 0.7rem;
  color: var(--ink-soft);
  font-variant-numeric: tabular-nums;
}
</style>
