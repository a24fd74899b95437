<script setup lang="ts">
/**
 * A canvas that fills its parent and is painted in the world's units. It is painted again when
 * anything reactive that `paint` read has changed.
 */
import { onBeforeUnmount, onMounted, ReactiveEffect, useTemplateRef, watch } from 'vue'
import type { Viewport } from './camera'
import { release } from './release'
import { CanvasBuffer } from './canvas-buffer'

const { viewport, paint, glides } = defineProps<{
  viewport: Viewport
  paint: (pen: CanvasRenderingContext2D, viewport: Viewport) => void
  /**
   * It is painted beyond the edges of its parent, which must clip it, and follows the camera by
   * being slid and stretched until it runs out or the camera rests.
   */
  glides?: boolean
}>()

const MARGIN_PIXELS = 128
const REST_MS = 90

const canvas = useTemplateRef('canvas')
let buffer: CanvasBuffer | undefined
let [frame, rest] = [0, 0]
let isStale = true

const painting = new ReactiveEffect(() => buffer?.paint(paint))
painting.scheduler = () => {
  isStale ||= painting.dirty
  if (isStale) schedule()
}

function schedule(): void {
  frame ||= requestAnimationFrame(() => draw())
}

function draw({ isAtRest = false } = {}): void {
  if (!isAtRest) frame = 0
  clearTimeout(rest)
  if (!canvas.value || viewport.box.width * viewport.box.height === 0) return
  buffer ??= new CanvasBuffer(canvas.value, glides ? MARGIN_PIXELS : 0)
  if (isStale || isAtRest || !glides || !buffer.serves(viewport)) {
    if (buffer.moveTo(viewport, isStale)) painting.run()
    isStale = false
  }
  const isStretched = buffer.showIn(viewport)
  if (isStretched) rest = window.setTimeout(() => draw({ isAtRest: true }), REST_MS)
}

watch(() => viewport, schedule)
onMounted(schedule)
onBeforeUnmount(() => {
  cancelAnimationFrame(frame)
  clearTimeout(rest)
  painting.stop()
  if (canvas.value) release(canvas.value)
})
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>

<style scoped>
canvas {
  position: absolute;
  top: 0;
  left: 0;
  transform-origin: 0 0;
}
</style>
