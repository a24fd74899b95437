<script setup lang="ts">
import type { Remedy, Trouble } from '@shared/contract/app'
import { send } from '../api/bridge'
import ModalDialog from '../ui/ModalDialog.vue'

defineProps<{ trouble: Trouble }>()
defineEmits<{ restore: [path: string] }>()

const BOTH_ARE_KEPT =
  'A sync tool may have done it. Whichever you carry on with, both are kept, side by side.'

const ADVICE: Record<Remedy, string> = {
  copy: 'You can carry on in a copy, kept somewhere else.',
  restore: 'If Bothy has had this campaign open before, there will be a backup of it.',
  'put back': 'Nothing is lost: Bothy still holds all of it, and can write it out again.',
  'choose version': BOTH_ARE_KEPT,
  rescue: BOTH_ARE_KEPT,
}
</script>

<template>
  <ModalDialog title="Trouble with the campaign file" width="38rem">
    <p role="alert">
      <b>{{ trouble.message }}</b>
    </p>
    <p v-if="trouble.remedy">{{ ADVICE[trouble.remedy] }}</p>
    <p class="soft small">{{ trouble.path }}</p>
    <template v-if="trouble.remedy" #footer>
      <button
        v-if="trouble.remedy === 'restore'"
        class="primary"
        @click="$emit('restore', trouble.path)"
      >
        See the backups
      </button>
      <template v-else-if="['choose version', 'rescue'].includes(trouble.remedy)">
        <button @click="send('trouble.chooseVersion', { keeps: 'theirs' })">
          Open the other version
        </button>
        <button class="primary" @click="send('trouble.chooseVersion', { keeps: 'ours' })">
          Carry on with mine
        </button>
      </template>
      <template v-else>
        <button :class="{ primary: trouble.remedy === 'copy' }" @click="send('trouble.workOnCopy')">
          Carry on in a copy…
        </button>
        <button
          v-if="trouble.remedy === 'put back'"
          class="primary"
          @click="send('trouble.putBack')"
        >
          Put it back
        </button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
