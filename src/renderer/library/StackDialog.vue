<script setup lang="ts">
/** One thing that somebody has: what can be done with it, and its form. */
import { provide } from 'vue'
import type { StackAddress } from '@shared/blocks'
import { PRESS } from '../blocks/controls'
import { useResolver } from '../stores/resolver-store'
import ModalDialog from '../ui/ModalDialog.vue'
import EntryEditor from './EntryEditor.vue'

defineProps<{ stack: StackAddress }>()
const emit = defineEmits<{ close: [] }>()
const resolver = useResolver()

provide(PRESS, (button) => {
  emit('close')
  resolver.press(button)
})
</script>

<template>
  <ModalDialog title="Item" width="38rem" @close="emit('close')">
    <EntryEditor :subject="stack" @gone="emit('close')" />
  </ModalDialog>
</template>

<style scoped>
.editor {
  --behind: var(--panel);
}

.editor :deep(.top) {
  top: -0.3rem;
}
</style>
