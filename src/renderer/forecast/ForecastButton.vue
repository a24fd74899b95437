<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import ModalDialog from '../ui/ModalDialog.vue'

const FightForecast = defineAsyncComponent(() => import('./FightForecast.vue'))
const isOpen = ref(false)
</script>

<template>
  <button class="compact" @click="isOpen = true">Forecast</button>
  <ModalDialog v-if="isOpen" title="How this fight will go" width="56rem" @close="isOpen = false">
    <FightForecast :encounter="null" />
  </ModalDialog>
</template>
