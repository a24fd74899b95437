<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { onMenu, send } from '../api/bridge'
import { useDesk } from '../stores/desk-store'

const BackupsDialog = defineAsyncComponent(() => import('./BackupsDialog.vue'))
const TroubleDialog = defineAsyncComponent(() => import('./TroubleDialog.vue'))

const desk = useDesk()
/** The campaign whose backups are shown first, or null while they are not shown. */
const backupsOf = ref<string | null>(null)

onMenu('backups', () => (backupsOf.value = desk.campaign?.path ?? ''))

function showBackups(path: string): void {
  backupsOf.value = path
  void send('trouble.dismiss')
}
</script>

<template>
  <BackupsDialog v-if="backupsOf !== null" :path="backupsOf" @close="backupsOf = null" />
  <TroubleDialog
    v-else-if="desk.view?.trouble"
    :trouble="desk.view.trouble"
    @restore="showBackups"
    @close="send('trouble.dismiss')"
  />
</template>
