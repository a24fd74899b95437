<script setup lang="ts">
/** One page of a PDF, drawn when it is scrolled to, and again if it is shown larger. */
import type { PDFPageProxy, RenderTask } from 'pdfjs-dist'
import { onMounted, onUnmounted, useTemplateRef } from 'vue'

const { page } = defineProps<{ page: PDFPageProxy }>()
const sheet = useTemplateRef('sheet')

/** Pixels drawn to one shown. With only one, hairlines would look heavier than they print. */
const FINENESS = 1.5

const { width, height } = page.getViewport({ scale: 1 })

let drawing: RenderTask | undefined
let drawnWidth = 0
let isInView = false

function draw(): void {
  const canvas = sheet.value
  const wanted = Math.round((canvas?.clientWidth ?? 0) * devicePixelRatio * FINENESS)
  if (!canvas || !isInView || wanted <= drawnWidth) return
  drawnWidth = wanted
  drawing?.cancel()
  const viewport = page.getViewport({ scale: wanted / width })
  Object.assign(canvas, { width: viewport.width, height: viewport.height })
  drawing = page.render({ canvas, viewport })
  drawing.promise.catch((error: Error) => {
    if (error.name !== 'RenderingCancelledException') throw error
  })
}

const observers = [
  new ResizeObserver(draw),
  new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? false
    draw()
  }),
]

onMounted(() => observers.forEach((observer) => sheet.value && observer.observe(sheet.value)))
onUnmounted(() => {
  for (const observer of observers) observer.disconnect()
  drawing?.cancel()
})
</script>

<template>
  <canvas
    ref="sheet"
    role="img"
    :aria-label="`Page ${page.pageNumber}`"
    :style="{ aspectRatio: width / height, '--aspect': width / height }"
  />
</template>

<style scoped>
canvas {
  background: #fff;
  box-shadow: 0 0.1rem 0.5rem #0006;
}
</style>
