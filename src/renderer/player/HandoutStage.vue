<script setup lang="ts">
/** A handout, set as large as will fit, since nobody can scroll a television. */
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import type { PublicHandout } from '@shared/print/handouts'
import StyledHandout from '../paper/StyledHandout.vue'

const { handout } = defineProps<{ handout: PublicHandout }>()
const [room, sheet] = [useTemplateRef('room'), useTemplateRef('sheet')]

const NARROWEST_EMS = 30
const SMALLEST_PIXELS = 6

/** A long one spreads wider as its type gets smaller. */
function fit(): void {
  if (!room.value || !sheet.value) return
  const { clientWidth, clientHeight } = room.value
  let size = Math.min(clientWidth / NARROWEST_EMS, clientHeight / 22)
  const narrowest = Math.min(clientWidth, clientHeight * 0.8)
  for (let step = 0; size > SMALLEST_PIXELS; size *= 0.95, step++) {
    const width = Math.min(clientWidth, Math.max(NARROWEST_EMS * size, narrowest * 1.04 ** step))
    Object.assign(sheet.value.style, { fontSize: `${size}px`, width: `${width}px` })
    if (sheet.value.offsetHeight <= clientHeight) break
  }
}

const observer = new ResizeObserver(fit)
watch(() => handout, fit, { flush: 'post' })
onMounted(() => {
  if (room.value) observer.observe(room.value)
  document.fonts.addEventListener('loadingdone', fit)
})
onUnmounted(() => {
  observer.disconnect()
  document.fonts.removeEventListener('loadingdone', fit)
})
</script>

<template>
  <div ref="room" class="room" @load.capture="fit">
    <div ref="sheet"><StyledHandout :handout /></div>
  </div>
</template>

<style scoped>
.room {
  position: absolute;
  inset: 3vmin;
  display: grid;
  place-content: center;
}
</style>
