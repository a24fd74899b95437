<script setup lang="ts">
import { defineAsyncComponent, watch, watchEffect } from 'vue'
import { beforeClose } from '../api/bridge'
import SafetyDialogs from '../safety/SafetyDialogs.vue'
import { useApp } from '../stores/app-store'
import MessageBar from '../ui/MessageBar.vue'
import AppDialogs from './AppDialogs.vue'
import GmScreen from './GmScreen.vue'

const WelcomeScreen = defineAsyncComponent(() => import('../welcome/WelcomeScreen.vue'))

const emit = defineEmits<{ campaignClosed: [] }>()
const app = useApp()

// A number that is being edited where it stands is stored when its box is left.
beforeClose(async () => document.querySelector<HTMLElement>('input:focus')?.blur())

watchEffect(() => {
  const { theme = 'dark', textSize = 100 } = app.preferences ?? {}
  const { style } = document.documentElement
  style.colorScheme = theme === 'system' ? 'light dark' : theme
  style.setProperty('--text-size', String(textSize / 100))
})

watch(
  () => app.campaign?.opening,
  () => emit('campaignClosed'),
)
</script>

<template>
  <!-- The screen takes the game's words once, and a changed game file may have others. -->
  <GmScreen
    v-if="app.campaign"
    :key="JSON.stringify([app.campaign.opening, app.campaign.ruleset])"
  />
  <WelcomeScreen v-else-if="app.view" :app="app.view" />
  <AppDialogs v-if="app.view" :app="app.view" />
  <SafetyDialogs />
  <MessageBar />
</template>

<style>
/* A laptop needs every line, but a large screen is read from further off. */
html:root {
  font-size: calc(clamp(13.5px, min(0.79vw, 1.4vh), 15px) * var(--text-size, 1));
}

body {
  height: 100vh;
  overflow: hidden;
  background: var(--ground);
}

#app {
  height: 100%;
}
</style>
