<script setup lang="ts">
import { computed } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { remembered } from '../stores/remembered'
import EmptyState from '../ui/EmptyState.vue'
import EncounterEditor from './EncounterEditor.vue'
import FightForecast from './FightForecast.vue'

const encounters = useView('encounters.view')
const chosenId = remembered('encounter', '')
const chosen = computed(
  () => encounters.value?.find(({ id }) => id === chosenId.value) ?? encounters.value?.[0],
)

async function create(): Promise<void> {
  chosenId.value = (await send('encounter.create')) ?? chosenId.value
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
        @click="chosenId = id"
      >
        {{ name }}
      </button>
      <button class="compact quiet" @click="create">New encounter</button>
    </div>
    <EncounterEditor :encounter="chosen" />
    <FightForecast :key="chosen.id" :encounter="chosen.id" />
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
