<script setup lang="ts">
/** Boxed text, set as large as will fit. */
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'

const { text } = defineProps<{ text: string }>()
const [room, words] = [useTemplateRef('room'), useTemplateRef('words')]

const MOST_OF_THE_HEIGHT = 1 / 11
const SMALLEST_PIXELS = 6

function fit(): void {
  if (!room.value || !words.value) return
  const { clientHeight } = room.value
  for (let size = clientHeight * MOST_OF_THE_HEIGHT; size > SMALLEST_PIXELS; size *= 0.94) {
    words.value.style.fontSize = `${size}px`
    if (words.value.offsetHeight <= clientHeight) break
  }
}

const observer = new ResizeObserver(fit)
watch(() => text, fit, { flush: 'post' })
onMounted(() => room.value && observer.observe(room.value))
onUnmounted(() => observer.disconnect())
</script>

<template>
  <div ref="room" class="room">
    <div ref="words" class="words">
      <p v-for="(paragraph, at) in text.split('\n')" :key="at" dir="auto">{{ paragraph }}</p>
    </div>
  </div>
</template>

<style scoped>
.room {
  position: absolute;
  inset: 7vmin 9vmin;
  display: grid;
  place-content: center;
}

.words {
  display: grid;
  gap: 0.6em;
  font-family: var(--font-display);
  line-height: 1.3;
  overflow-wrap: anywhere;
}
</style>
