<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { onMenu, send } from '../api/bridge'
import { useApp } from '../stores/app-store'

const BackupsDialog = defineAsyncComponent(() => import('./BackupsDialog.vue'))
const TroubleDialog = defineAsyncComponent(() => import('./TroubleDialog.vue'))

const app = useApp()
/** The campaign whose backups are shown first, or null while they are not shown. */
const backupsOf = ref<string | null>(null)

onMenu('backups', () => (backupsOf.value = app.campaign?.path ?? ''))

function showBackups(path: string): void {
  backupsOf.value = path
  void send('trouble.dismiss')
}
</script>

<template>
  <BackupsDialog v-if="backupsOf !== null" :path="backupsOf" @close="backupsOf = null" />
  <TroubleDialog
    v-else-if="app.view?.trouble"
    :trouble="app.view.trouble"
    @restore="showBackups"
    @close="send('trouble.dismiss')"
  />
</template>
