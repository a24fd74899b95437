<script setup lang="ts">
/** A map or a picture, drawn by the GM's own painters. */
import { computed, onUnmounted } from 'vue'
import type { Shot } from '@shared/display/framing'
import type { CanvasStage, PlayerView } from '@shared/display/view'
import type { Figure } from '@shared/map/drawing'
import { boxOfPicture } from '@shared/map/pictures'
import SpotMark from '../canvas/SpotMark.vue'
import { viewportOn } from '../canvas/camera'
import type { Viewport } from '../canvas/camera'
import CanvasLayer from '../canvas/CanvasLayer.vue'
import { paintFigures } from '../canvas/paint/figures'
import { paintFog } from '../canvas/paint/fog'
import { paintPicture } from '../canvas/paint/picture'
import { groundTakenBy } from '../canvas/paint/names'
import { paintPath, paintReach } from '../canvas/paint/reach'
import { paintGround } from '../canvas/paint/scene'
import { paintOverland } from '../canvas/overland/overland'
import { PlayerImages } from './player-images'

const { stage, figures, reach, shot } = defineProps<{
  stage: CanvasStage
  figures: Figure[]
  reach: PlayerView['reach']
  shot: Shot
  spot: PlayerView['spot']
}>()

const images = new PlayerImages(() => stage)
onUnmounted(() => images.close())

const viewport = computed(() => viewportOn(shot.box, shot.scale))

const pixels = (cells: number): string => `${cells * shot.scale}px`

function paintBelow(pen: CanvasRenderingContext2D, view: Viewport): void {
  if (stage.kind === 'scene') return paintGround(pen, stage, view, images)
  const { picture, revealed } = stage
  if (picture) {
    paintPicture(pen, picture, view, images)
    paintFog(
      pen,
      { audience: 'players', bounds: boxOfPicture(picture), revealed, inSight: null },
      view,
    )
  }
  if (stage.kind === 'overland') paintOverland(pen, stage.land, view, { terrain: picture ? 0 : 1 })
}

function paintAbove(pen: CanvasRenderingContext2D, view: Viewport): void {
  if (stage.kind !== 'scene') return
  if (reach) paintReach(pen, reach.bands, stage, view, groundTakenBy(figures, stage.grid, view))
  if (reach) paintPath(pen, reach.way, view)
  paintFigures(pen, figures, stage.grid, view, images)
}
</script>

<template>
  <div
    class="turned"
    :style="{
      width: pixels(shot.box.width),
      height: pixels(shot.box.height),
      rotate: `${shot.turns * 90}deg`,
    }"
  >
    <CanvasLayer :viewport :paint="paintBelow" />
    <CanvasLayer v-if="figures.length > 0" :viewport :paint="paintAbove" />
    <SpotMark
      v-if="spot"
      :key="spot.serial"
      class="mark"
      :style="{ left: pixels(spot.x - shot.box.x), top: pixels(spot.y - shot.box.y) }"
    />
  </div>
</template>

<style scoped>
.turned {
  position: absolute;
  top: 50%;
  left: 50%;
  translate: -50% -50%;
}

.mark {
  font-size: 10vmin;
}
</style>
