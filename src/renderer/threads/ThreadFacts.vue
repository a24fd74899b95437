<script setup lang="ts">
/** How a thread stands: who knows of it, whom it concerns, its clock and how it ended. */
import type { ThreadRow } from '@shared/threads'
import PageLink from '../page/PageLink.vue'
import { useResolver } from '../stores/resolver-store'
import ClockControls from './ClockControls.vue'

const { thread } = defineProps<{ thread: ThreadRow }>()
const resolver = useResolver()

const run = (id: string): Promise<void> =>
  resolver.start({ id, answers: { thread: thread.id } }, true)
</script>

<template>
  <p class="wrap small">
    <span v-if="!thread.isOpen" class="pill" data-tone="good">Closed</span>
    <span class="pill" :data-tone="thread.isSecret ? 'arcane' : 'plain'">
      {{ thread.isSecret ? 'Secret' : 'Known' }}
    </span>
    <button
      class="bare link soft"
      @click="run(thread.isSecret ? 'reveal-thread' : 'conceal-thread')"
    >
      {{ thread.isSecret ? 'Tell the players' : 'Make it secret' }}
    </button>
    <span class="grow" />
    <PageLink
      v-if="thread.person"
      :to="{ kind: 'character', id: thread.person.id }"
      :name="thread.person.name"
    />
  </p>
  <p v-if="thread.outcome">{{ thread.outcome }}</p>
  <ClockControls
    v-if="thread.clock"
    :id="thread.id"
    :clock="thread.clock"
    :is-open="thread.isOpen"
  />
</template>
