<script setup lang="ts">
import { SEGMENT_STATES } from '@shared/thread-terms'
import { useView } from '../api/use-view'
import PageLink from '../page/PageLink.vue'
import { useResolver } from '../stores/resolver-store'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const segment = useView('segment.view', () => ({ id }))
</script>

<template>
  <p v-if="segment" class="row small">
    <span class="grow">
      <PageLink :to="{ kind: 'thread', id: segment.threadId }" :name="segment.thread" />
      <span v-if="segment.region" class="soft"> · {{ segment.region }}</span>
    </span>
    <button
      v-if="segment.state === 'ready'"
      class="compact"
      @click="resolver.start({ id: 'run-segment', answers: { segment: id } }, true)"
    >
      Run it
    </button>
    <span v-else class="pill">{{ SEGMENT_STATES[segment.state] }}</span>
  </p>
</template>
