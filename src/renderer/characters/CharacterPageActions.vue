<script setup lang="ts">
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const selection = useSelection()
const card = useView('character.statBlock', () => ({ id }))
</script>

<template>
  <button
    v-if="card?.role === 'template'"
    class="compact"
    @click="resolver.start({ id: 'summon', answers: { creature: id } })"
  >
    Bring in…
  </button>
  <button v-else-if="card" class="compact" @click="selection.select(id)">Select</button>
</template>
