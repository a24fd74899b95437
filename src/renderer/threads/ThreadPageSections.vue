<script setup lang="ts">
import { useView } from '../api/use-view'
import PageHistory from '../page/PageHistory.vue'
import SegmentLines from './SegmentLines.vue'

const { id } = defineProps<{ id: string }>()
const thread = useView('thread.view', () => ({ id }))
</script>

<template>
  <template v-if="thread?.segments.length">
    <h3 class="caption">Segments</h3>
    <SegmentLines :segments="thread.segments" />
  </template>
  <PageHistory :of="{ kind: 'thread', id }" />
</template>
