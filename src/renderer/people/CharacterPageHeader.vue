<script setup lang="ts">
/** The notes are left out, as they are the page itself. */
import { useView } from '../api/use-view'
import StatBlock from '../blocks/StatBlock.vue'
import PersonFacts from './PersonFacts.vue'

const { id } = defineProps<{ id: string }>()
const card = useView('character.statBlock', () => ({ id }))
const person = useView('person.view', () => ({ id }))
</script>

<template>
  <PersonFacts v-if="person" :person />
  <StatBlock v-else-if="card && person === null" :card="{ ...card, notes: '' }" />
</template>

<style scoped>
/* The page has the name already. */
.stat-block :deep(h2) {
  display: none;
}
</style>
