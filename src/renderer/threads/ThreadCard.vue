<script setup lang="ts">
import { THREAD_KIND_NAMES } from '@shared/thread-terms'
import type { ThreadRow } from '@shared/threads'
import { usePages } from '../stores/page-store'
import GameIcon from '../ui/GameIcon.vue'
import SegmentLines from './SegmentLines.vue'
import ThreadFacts from './ThreadFacts.vue'

defineProps<{ thread: ThreadRow }>()
const pages = usePages()
</script>

<template>
  <section class="card stack" :aria-label="thread.title">
    <header class="row">
      <GameIcon :name="THREAD_KIND_NAMES[thread.kind].icon" class="soft" />
      <h3 class="grow">
        <button class="bare link display" @click="pages.open({ kind: 'thread', id: thread.id })">
          {{ thread.title }}
        </button>
      </h3>
      <span class="caption">{{ THREAD_KIND_NAMES[thread.kind].one }}</span>
    </header>
    <p v-if="thread.glimpse && thread.isOpen" class="soft small clamped">{{ thread.glimpse }}</p>
    <ThreadFacts :thread />
    <SegmentLines
      v-if="thread.isOpen"
      :segments="thread.segments.filter(({ state }) => state === 'ready')"
    />
  </section>
</template>

<style scoped>
section {
  --gap: 0.35rem;
}

h3 button {
  font: 700 1.15rem/1.2 var(--font-display);
}
</style>
