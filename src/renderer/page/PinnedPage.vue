<script setup lang="ts">
/** A pinned page's tab. Nothing, while its record is not here. */
import { computed } from 'vue'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import GameIcon from '../ui/GameIcon.vue'

const { of } = defineProps<{ of: Ref }>()
const pages = usePages()
const page = useView('page.view', () => ({ ref: of }))
const isShown = computed(() => pages.current !== null && sameRef(pages.current, of))
</script>

<template>
  <button
    v-if="page"
    class="compact"
    :aria-pressed="isShown"
    @click="isShown ? pages.close() : pages.open(of)"
  >
    <GameIcon name="pin" /> <span class="clipped">{{ page.title }}</span>
  </button>
</template>

<style scoped>
button {
  max-width: 10rem;

  &:only-child {
    max-width: 100%;
  }
}
</style>
