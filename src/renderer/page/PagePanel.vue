<script setup lang="ts">
/** The page beside the workspace. */
import type { Ref } from '@shared/ref'
import { usePages } from '../stores/page-store'
import GameIcon from '../ui/GameIcon.vue'
import { isTyping, useKey } from '../ui/keys'
import PageBrowser from './PageBrowser.vue'

defineProps<{ page: Ref }>()
const pages = usePages()

useKey('alt+arrowleft', () => !isTyping() && pages.trail.step(-1))
useKey('alt+arrowright', () => !isTyping() && pages.trail.step(1))
</script>

<template>
  <PageBrowser :trail="pages.trail" role="region" aria-label="Page">
    <button
      class="compact quiet"
      aria-label="Pin the page"
      title="Keep this page at hand, wherever you go"
      :aria-pressed="pages.isPinned(page)"
      @click="pages.pin(page, !pages.isPinned(page))"
    >
      <GameIcon name="pin" />
    </button>
    <button class="compact quiet" aria-label="Close the page" title="Close" @click="pages.close">
      ✕
    </button>
  </PageBrowser>
</template>
