<script setup lang="ts">
import { useView } from '../api/use-view'
import ThreadFacts from './ThreadFacts.vue'

const { id } = defineProps<{ id: string }>()
const thread = useView('thread.view', () => ({ id }))
</script>

<template>
  <template v-if="thread">
    <ThreadFacts :thread />
    <p v-if="thread.clock?.whenFull" class="soft small">When full: {{ thread.clock.whenFull }}</p>
  </template>
</template>
