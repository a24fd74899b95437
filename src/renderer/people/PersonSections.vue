<script setup lang="ts">
import { useView } from '../api/use-view'
import StatBlock from '../blocks/StatBlock.vue'
import PageHistory from '../page/PageHistory.vue'

const { id } = defineProps<{ id: string }>()
const person = useView('person.view', () => ({ id }))
const card = useView('character.statBlock', () => (person.value?.hasStats ? { id } : null))
</script>

<template>
  <PageHistory v-if="person" :of="{ kind: 'character', id }" />
  <StatBlock v-if="card" :card="{ ...card, notes: '' }" />
</template>
