<script setup lang="ts">
import type { SegmentRow } from '@shared/threads'
import PageLink from '../page/PageLink.vue'
import { useResolver } from '../stores/resolver-store'

defineProps<{ segments: SegmentRow[] }>()
const resolver = useResolver()
</script>

<template>
  <p v-for="{ id, title, region, state } in segments" :key="id" class="row">
    <span class="grow">
      <PageLink :to="{ kind: 'segment', id }" :name="title" />{{ ' ' }}
      <span class="soft small">{{ region }}</span>
    </span>
    <button
      v-if="state === 'ready'"
      class="compact"
      :aria-label="`Run ${title}`"
      @click="resolver.start({ id: 'run-segment', answers: { segment: id } }, true)"
    >
      Run
    </button>
    <span v-else class="soft small">{{ state === 'done' ? 'done' : 'not ready' }}</span>
  </p>
</template>
