<script setup lang="ts">
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const selection = useSelection()
const card = useView('character.statBlock', () => ({ id }))
const person = useView('person.view', () => ({ id }))
</script>

<template>
  <button
    v-if="card?.role === 'template'"
    class="compact"
    @click="resolver.start({ id: 'summon', answers: { creature: id } })"
  >
    Bring in…
  </button>
  <template v-else-if="card">
    <button
      v-if="person && !person.isDead && !(person.isMet && person.isHere)"
      class="compact"
      title="They are here, and the players know it"
      @click="resolver.start({ id: 'meet-person', answers: { who: id } }, true)"
    >
      {{ person.isMet ? 'Bring here' : 'Meet' }}
    </button>
    <button
      v-if="person === null && ['foe', 'companion'].includes(card.role)"
      class="compact"
      title="Lists them among the Journal’s people, with all that happens to them"
      @click="send('person.set', { id })"
    >
      Remember them
    </button>
    <button class="compact" @click="selection.select(id)">Select</button>
  </template>
</template>
