<script setup lang="ts">
/** One page of a PDF, drawn when it is first scrolled to. */
import type { PDFPageProxy, RenderTask } from 'pdfjs-dist'
import { onMounted, onUnmounted, useTemplateRef } from 'vue'

const { page } = defineProps<{ page: PDFPageProxy }>()
const sheet = useTemplateRef('sheet')

const { width, height } = page.getViewport({ scale: 1 })
/** Fine enough for the widest that the preview shows a page. */
const WIDTH_PX = 1100

let drawing: RenderTask | undefined

const observer = new IntersectionObserver((entries) => {
  const canvas = sheet.value
  if (!canvas || !entries.some(({ isIntersecting }) => isIntersecting)) return
  observer.disconnect()
  const viewport = page.getViewport({ scale: (WIDTH_PX * devicePixelRatio) / width })
  Object.assign(canvas, { width: viewport.width, height: viewport.height })
  drawing = page.render({ canvas, viewport })
  drawing.promise.catch((error: Error) => {
    if (error.name !== 'RenderingCancelledException') throw error
  })
})

onMounted(() => sheet.value && observer.observe(sheet.value))
onUnmounted(() => {
  observer.disconnect()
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
