<script setup lang="ts">
/** The pages of the very file that will be saved. */
import type { PDFPageProxy } from 'pdfjs-dist'
import { shallowRef, watch } from 'vue'
import PdfPage from './PdfPage.vue'
import { readPdf } from './read-pdf'

const { pdf } = defineProps<{ pdf: Uint8Array; isEnlarged: boolean }>()
const emit = defineEmits<{ counted: [pages: number] }>()
const pages = shallowRef<PDFPageProxy[]>([])

watch(
  () => pdf,
  async (bytes, _before, onCleanup) => {
    const reading = readPdf(bytes)
    const read = reading.promise.then((file) =>
      Promise.all(Array.from({ length: file.numPages }, (_, index) => file.getPage(index + 1))),
    )
    onCleanup(() => void read.finally(() => reading.destroy()))
    pages.value = []
    const found = await read
    if (bytes !== pdf) return
    pages.value = found
    emit('counted', found.length)
  },
  { immediate: true },
)
</script>

<template>
  <div class="pages" :class="{ enlarged: isEnlarged, several: pages.length > 1 }">
    <PdfPage v-for="page in pages" :key="page.pageNumber" :page />
  </div>
</template>

<style scoped>
.pages {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8rem;
  padding: 0.8rem;
}

canvas {
  width: min(100%, (100cqh - 1.6rem) * var(--aspect));
}

.several canvas {
  max-width: calc(50% - 0.4rem);
}

.pages.enlarged canvas {
  width: 100%;
  max-width: none;
}
</style>
