<script setup lang="ts">
/** Puts something on the player display, and stays pressed while it is there. */
import type { Showing } from '@shared/display/settings'
import GameIcon from '../ui/GameIcon.vue'
import { useDisplay } from './display-store'

defineProps<{ showing: Showing }>()
const display = useDisplay()
</script>

<template>
  <button
    type="button"
    title="Put this on the player display"
    :aria-pressed="display.isShowing(showing)"
    @click="display.show(showing)"
  >
    <GameIcon name="tv" /> <slot />
  </button>
</template>
