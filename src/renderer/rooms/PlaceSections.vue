<script setup lang="ts">
import { useView } from '../api/use-view'
import LootHere from '../items/LootHere.vue'
import PlaceLines from './PlaceLines.vue'

const { id } = defineProps<{ id: string }>()
const ways = useView('place.ways', () => ({ id }))
</script>

<template>
  <PlaceLines v-if="ways" caption="Ways in" :lines="ways" />
  <LootHere :id kind="place" />
</template>
