<script setup lang="ts">
/** Whom a note is for. */
import { ref } from 'vue'
import { useView } from '../api/use-view'
import MarkdownText from '../page/MarkdownText.vue'
import ModalDialog from '../ui/ModalDialog.vue'

const { id } = defineProps<{ id: string }>()
const isPreviewing = ref(false)
const note = useView('note.view', () => ({ id }))
const page = useView('page.view', () => (isPreviewing.value ? { ref: { kind: 'note', id } } : null))
</script>

<template>
  <button
    v-if="note?.audience === 'everyone'"
    class="compact quiet"
    @click.stop="isPreviewing = true"
  >
    As players see it
  </button>
  <ModalDialog v-if="page" :title="page.title" width="40rem" @close="isPreviewing = false">
    <MarkdownText class="page-text" :source="page.text" />
  </ModalDialog>
</template>
