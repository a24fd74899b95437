<script setup lang="ts">
/** Over one of the GM's maps: the part that the players see, to be dragged and pointed in. */
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { stepAlong, wholeCells } from '@shared/display/framing'
import type { Point } from '@shared/geometry/grid'
import { isInBox, middleOf } from '@shared/geometry/plane'
import { send } from '../api/bridge'
import { ARROWS } from '../canvas/camera'
import type { Camera } from '../canvas/camera'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { useDisplay } from './display-store'
import SpotMark from '../canvas/SpotMark.vue'

const { camera, mapId, cursor } = defineProps<{
  camera: Camera
  mapId: string
  /** Where its buttons go, off the map. */
  dock: HTMLElement | null
  /** The place on the map that its own cursor is at, if it has one. */
  cursor?: Point
}>()

const display = useDisplay()
const frame = computed(() => (display.status?.frame?.mapId === mapId ? display.status.frame : null))
const drag = shallowRef<{ from: Point; by: Point }>()
const spot = shallowRef<Point & { serial: number }>()
const isAiming = ref(false)

const pixels = ({ x, y }: Point): Record<string, string> => ({ left: `${x}px`, top: `${y}px` })

const outline = computed(() => {
  if (!frame.value) return undefined
  const { box } = frame.value
  const { x = 0, y = 0 } = drag.value?.by ?? {}
  const corner = camera.toScreen({ x: box.x + x, y: box.y + y })
  const [width, height] = [box.width * camera.viewport.scale, box.height * camera.viewport.scale]
  return { ...pixels(corner), width: `${width}px`, height: `${height}px` }
})

function pickUp(event: PointerEvent): void {
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  drag.value = { from: camera.toWorld(event), by: { x: 0, y: 0 } }
}

function carry(event: PointerEvent): void {
  if (!drag.value || !frame.value) return
  const [{ from }, to] = [drag.value, camera.toWorld(event)]
  drag.value = { from, by: wholeCells(frame.value.grid, { x: to.x - from.x, y: to.y - from.y }) }
}

async function putDown(): Promise<void> {
  const by = drag.value?.by
  if (by?.x || by?.y) await display.reframe({ by })
  drag.value = undefined
}

function onKey(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key]
  if (!arrow || !frame.value) return
  event.preventDefault()
  void display.reframe({ by: stepAlong(frame.value.grid, arrow) })
}

function pointAt({ x, y }: Point): void {
  isAiming.value = false
  spot.value = { x, y, serial: (spot.value?.serial ?? 0) + 1 }
  void send('display.point', { at: { x, y } })
}

function giveUp(): boolean {
  const wasBusy = isAiming.value || drag.value !== undefined
  isAiming.value = false
  drag.value = undefined
  return wasBusy
}

let lastMove: PointerEvent | undefined
const noteMove = (event: PointerEvent): unknown => (lastMove = event)
window.addEventListener('pointermove', noteMove)
onUnmounted(() => window.removeEventListener('pointermove', noteMove))

function pointHere(): void {
  const { box } = camera.viewport
  const mouse = lastMove && camera.toWorld(lastMove)
  pointAt(cursor ?? (mouse && isInBox(box, mouse) ? mouse : middleOf(box)))
}

useKey('.', () => frame.value !== null && pointHere())
useKey('escape', giveUp)
</script>

<template>
  <div v-if="frame && dock" class="over">
    <div class="outline" :style="outline" />
    <SpotMark v-if="spot" :key="spot.serial" class="mark" :style="pixels(camera.toScreen(spot))" />
    <div v-if="isAiming" class="aim" @click="pointAt(camera.toWorld($event))" />
    <Teleport :to="dock">
      <button
        class="compact grip"
        aria-label="The players’ view"
        aria-description="Drag it, or press the arrows, to move it by whole cells."
        title="Drag from here, or press the arrows, to move what the players see"
        @pointerdown="pickUp"
        @pointermove="carry"
        @pointerup="putDown"
        @pointercancel="giveUp"
        @keydown="onKey"
      >
        <GameIcon name="tv" /> {{ frame.zoom === 'true' ? 'True size' : 'Players' }}
      </button>
      <button
        class="compact"
        aria-label="Point at a spot"
        aria-keyshortcuts="."
        title="Point at a spot (or press the full stop)"
        :aria-pressed="isAiming"
        @click="isAiming = !isAiming"
      >
        <GameIcon name="pointing" />
      </button>
    </Teleport>
  </div>
</template>

<style scoped>
.over,
.aim {
  position: absolute;
  inset: 0;
  overflow: clip;
}

.over {
  pointer-events: none;
}

.aim {
  cursor: crosshair;
  pointer-events: auto;
}

.outline {
  position: absolute;
  border: 2px dashed #8fd0ff;
  outline: 1px solid #000a;
}

.mark {
  font-size: 3rem;
}

.grip {
  white-space: nowrap;
  cursor: move;
  touch-action: none;
}
</style>
