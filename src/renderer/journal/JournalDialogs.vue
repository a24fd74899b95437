<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { onMenu } from '../api/bridge'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))
const isExporting = ref(false)

onMenu('export', () => (isExporting.value = true))
</script>

<template>
  <ExportDialog v-if="isExporting" @close="isExporting = false" />
</template>
