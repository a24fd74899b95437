<script setup lang="ts">
/** The notes are left out, as they are the page itself. */
import { useView } from '../api/use-view'
import StatBlock from '../blocks/StatBlock.vue'

const { id } = defineProps<{ id: string }>()
const card = useView('character.statBlock', () => ({ id }))
</script>

<template>
  <StatBlock v-if="card" :card="{ ...card, notes: '' }" />
</template>

<style scoped>
/* The page has the name already. */
.stat-block :deep(h2) {
  display: none;
}
</style>
