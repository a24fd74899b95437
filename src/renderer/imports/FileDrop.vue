<script setup lang="ts">
/** Takes the files that are dropped anywhere on the window, and says so while they are held over it. */
import { onScopeDispose, ref } from 'vue'

const { accepts = () => true } = defineProps<{
  /** What dropping will do. Without it, nothing is shown. */
  label?: string
  accepts?: (event: DragEvent) => boolean
}>()
const emit = defineEmits<{ files: [FileList] }>()
const isDraggedOver = ref(false)

function onDragOver(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return
  isDraggedOver.value = accepts(event)
  event.preventDefault()
}

function onDrop(event: DragEvent): void {
  isDraggedOver.value = false
  const files = event.dataTransfer?.files
  if (!files?.length) return
  if (accepts(event)) emit('files', files)
  event.preventDefault()
}

const listening = new AbortController()
const options = { signal: listening.signal }
onScopeDispose(() => listening.abort())
window.addEventListener('dragover', onDragOver, options)
window.addEventListener(
  'dragleave',
  ({ relatedTarget }) => (isDraggedOver.value &&= relatedTarget !== null),
  options,
)
window.addEventListener('drop', onDrop, options)
</script>

<template>
  <div v-if="isDraggedOver && label" class="landing display">{{ label }}</div>
</template>

<style scoped>
.landing {
  position: fixed;
  inset: 0.6rem;
  z-index: 20;
  display: grid;
  place-items: center;
  border: 3px dashed var(--accent-line);
  border-radius: 1rem;
  background: color-mix(in srgb, var(--panel) 70%, transparent);
  font-size: 2.4rem;
  pointer-events: none;
}
</style>
