<script setup lang="ts">
/** Open for as long as it is mounted. The footer slot holds its buttons. */
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import MessageBar from './MessageBar.vue'

const { width = '32rem' } = defineProps<{ title: string; width?: string }>()
defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
const titleId = useId()
onMounted(() => dialog.value?.showModal())
// Only a dialog that is closed, and not just removed, hands the cursor back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog ref="dialog" :style="{ width }" :aria-labelledby="titleId" @close="$emit('close')">
    <h2 :id="titleId" class="display">{{ title }}</h2>
    <div class="body stack scrolls"><slot /></div>
    <footer v-if="$slots.footer" class="row"><slot name="footer" /></footer>
    <button class="close quiet" aria-label="Close" @click="dialog?.close()">✕</button>
    <MessageBar />
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  max-width: 96vw;
  max-height: 94vh;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 0.8rem;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: #0009;
}

h2 {
  padding: 0.9rem 3.5rem 0.5rem 1.2rem;
  font-size: 1.5rem;
}

.body {
  padding: 0.3rem 1.2rem 1.2rem;
}

footer {
  justify-content: flex-end;
  padding: 0.7rem 1.2rem;
  border-top: 1px solid var(--line);
}

.close {
  position: absolute;
  top: 0.7rem;
  right: 0.7rem;
}
</style>
