<script setup lang="ts">
/** A form in a dialog, which stays open with all that was typed if saving is refused. */
import { ref, useId, useTemplateRef } from 'vue'
import { beforeClose } from '../api/bridge'
import ModalDialog from './ModalDialog.vue'

type Command = () => Promise<boolean>

const { save, removal = 'Remove' } = defineProps<{
  title: string
  save: Command
  remove?: Command
  removal?: string
}>()
const emit = defineEmits<{ close: [] }>()
const form = useId()
const fields = useTemplateRef('fields')
const isEdited = ref(false)

// Closing the campaign or the window is no Cancel.
beforeClose(async () => isEdited.value && fields.value?.checkValidity() && closeAfter(save))

async function closeAfter(command: Command): Promise<void> {
  if (await command()) emit('close')
}
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <form
      :id="form"
      ref="fields"
      class="stack"
      @input="isEdited = true"
      @submit.prevent="closeAfter(save)"
    >
      <slot />
    </form>
    <template #footer>
      <button v-if="remove" @click="closeAfter(remove)">{{ removal }}</button>
      <span class="grow" />
      <button @click="emit('close')">Cancel</button>
      <button class="primary" :form>Save</button>
    </template>
  </ModalDialog>
</template>
