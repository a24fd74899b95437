<script setup lang="ts">
import { computed } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useBestiary } from './bestiary-store'
import EmptyState from '../ui/EmptyState.vue'
import EncounterEditor from './EncounterEditor.vue'
import FightForecast from '../forecast/FightForecast.vue'

const encounters = useView('encounters.view')
const bestiary = useBestiary()
const chosen = computed(() => bestiary.chosenAmong(encounters.value))

async function create(): Promise<void> {
  const id = await send('encounter.create')
  if (id) bestiary.plan(id)
}
</script>

<template>
  <div v-if="chosen" class="stack scrolls">
    <div class="wrap">
      <button
        v-for="{ id, name } in encounters"
        :key="id"
        class="compact"
        :aria-pressed="id === chosen.id"
        @click="bestiary.plan(id)"
      >
        <span class="clipped">{{ name }}</span>
      </button>
      <button class="compact quiet" @click="create">New encounter</button>
    </div>
    <div :key="chosen.id" class="stack">
      <EncounterEditor :key="chosen.id" :encounter="chosen" />
      <FightForecast v-if="chosen.foes.length > 0" :encounter="chosen.id" />
      <p v-else class="soft">Add a creature to see how the fight would go.</p>
    </div>
  </div>
  <EmptyState
    v-else-if="encounters"
    icon="crossed-swords"
    title="Prepare an encounter"
    hint="Gather some foes, and see how the fight would go before anyone rolls."
  >
    <button class="primary" @click="create">New encounter</button>
  </EmptyState>
</template>

<style scoped>
button {
  max-width: 16rem;
}
</style>
