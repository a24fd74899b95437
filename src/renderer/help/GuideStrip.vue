<script setup lang="ts">
/** A sample opens with the guide until it has once been closed. The Help menu brings it back. */
import { defineAsyncComponent, ref } from 'vue'
import { onMenu, send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useApp } from '../stores/app-store'

const FirstSteps = defineAsyncComponent(() => import('./FirstSteps.vue'))
const app = useApp()
const isSample = useView('campaign.isSample')
const isAskedFor = ref(false)

onMenu('guide', () => (isAskedFor.value = true))

function close(): void {
  isAskedFor.value = false
  void send('app.prefer', { showsGuide: false })
}
</script>

<template>
  <div>
    <FirstSteps v-if="isAskedFor || (isSample && app.preferences?.showsGuide)" @close="close" />
  </div>
</template>
