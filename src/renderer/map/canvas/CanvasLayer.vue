<script setup lang="ts">
/**
 * A canvas that fills its parent and is painted in the world's units. It is painted again when
 * anything reactive that `paint` read has changed; after a pan, only the uncovered edges are.
 */
import { onMounted, onUnmounted, ReactiveEffect, useTemplateRef, watch } from 'vue'
import type { Box } from '@shared/geometry/plane'
import type { Viewport } from './camera'

const { viewport, paint } = defineProps<{
  viewport: Viewport
  paint: (pen: CanvasRenderingContext2D, viewport: Viewport) => void
}>()

const canvas = useTemplateRef('canvas')
let shown: Viewport | undefined
let frame = 0

let areas: Box[] = []
const painting = new ReactiveEffect(() => areas.forEach(paintArea))
let isStale = true
painting.scheduler = () => {
  isStale ||= painting.dirty
  if (isStale) schedule()
}

function schedule(): void {
  frame ||= requestAnimationFrame(draw)
}

/** An area of the canvas, in its own pixels. */
function paintArea({ x, y, width, height }: Box): void {
  const pen = canvas.value?.getContext('2d')
  if (!pen || !shown) return
  const zoom = shown.scale * shown.density
  const [left, top] = [shown.box.x, shown.box.y]
  const box = { x: left + x / zoom, y: top + y / zoom, width: width / zoom, height: height / zoom }
  pen.save()
  pen.beginPath()
  pen.rect(x, y, width, height)
  pen.clip()
  pen.clearRect(x, y, width, height)
  pen.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom)
  paint(pen, { ...shown, box })
  pen.restore()
}

/** Slides what is drawn, and returns the strips that this leaves bare. */
function slide(target: HTMLCanvasElement, dx: number, dy: number): Box[] {
  const { width, height } = target
  const pen = target.getContext('2d')
  if (!pen || (dx === 0 && dy === 0)) return []
  pen.globalCompositeOperation = 'copy'
  pen.drawImage(target, dx, dy)
  pen.globalCompositeOperation = 'source-over'
  return [
    { x: dx > 0 ? 0 : width + dx, y: 0, width: Math.abs(dx), height },
    { x: 0, y: dy > 0 ? 0 : height + dy, width, height: Math.abs(dy) },
  ].filter((strip) => strip.width * strip.height > 0)
}

function draw(): void {
  frame = 0
  const [target, before] = [canvas.value, shown]
  const { box, scale, density } = (shown = viewport)
  const zoom = scale * density
  const [width, height] = [Math.round(box.width * zoom), Math.round(box.height * zoom)]
  if (!target || width * height === 0) return
  const isResized = target.width !== width || target.height !== height
  if (isResized) Object.assign(target, { width, height })
  const slides = !isStale && !isResized && before?.scale === scale && before.density === density
  areas = slides
    ? slide(
        target,
        Math.round((before.box.x - box.x) * zoom),
        Math.round((before.box.y - box.y) * zoom),
      )
    : [{ x: 0, y: 0, width, height }]
  isStale = false
  if (areas.length > 0) painting.run()
}

watch(() => viewport, schedule)
onMounted(schedule)
onUnmounted(() => {
  cancelAnimationFrame(frame)
  painting.stop()
})
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>

<style scoped>
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
