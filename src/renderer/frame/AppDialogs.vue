<script setup lang="ts">
/** The dialogs that work with or without a campaign. */
import { defineAsyncComponent, ref } from 'vue'
import type { AppView } from '@shared/contract/app'
import { onMenu } from '../api/bridge'
import { useKey } from '../ui/keys'

const DIALOGS = {
  new: defineAsyncComponent(() => import('../welcome/NewCampaignDialog.vue')),
  preferences: defineAsyncComponent(() => import('../help/PreferencesDialog.vue')),
  shortcuts: defineAsyncComponent(() => import('../help/ShortcutsDialog.vue')),
  about: defineAsyncComponent(() => import('../help/AboutDialog.vue')),
}
type Name = keyof typeof DIALOGS

defineProps<{ app: AppView }>()
const open = ref<Name | null>(null)

for (const name of Object.keys(DIALOGS) as Name[]) onMenu(name, () => (open.value = name))
useKey('?', () => (open.value = 'shortcuts'))
</script>

<template>
  <component :is="DIALOGS[open]" v-if="open" :app @close="open = null" />
</template>
