<script setup lang="ts">
/** A form in a dialog, which stays open with all that was typed if saving is refused. */
import { useId } from 'vue'
import ModalDialog from './ModalDialog.vue'

type Deed = () => Promise<boolean>

const { removal = 'Remove' } = defineProps<{
  title: string
  save: Deed
  remove?: Deed
  removal?: string
}>()
const emit = defineEmits<{ close: [] }>()
const form = useId()

async function closeAfter(deed: Deed): Promise<void> {
  if (await deed()) emit('close')
}
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="closeAfter(save)"><slot /></form>
    <template #footer>
      <button v-if="remove" @click="closeAfter(remove)">{{ removal }}</button>
      <span class="grow" />
      <button @click="emit('close')">Cancel</button>
      <button class="primary" :form>Save</button>
    </template>
  </ModalDialog>
</template>
