<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import CharacterEditor from '../party/CharacterEditor.vue'
import NewCharacterForm from '../party/NewCharacterForm.vue'
import { remembered } from '../stores/remembered'
import { useSelection } from '../stores/selection-store'
import CreatureList from './CreatureList.vue'

const EncounterPlanner = defineAsyncComponent(() => import('../forecast/EncounterPlanner.vue'))

const selection = useSelection()
const bestiary = useView('bestiary.view')
const page = remembered<'creatures' | 'encounters'>('bestiary page', 'creatures')

const edited = computed(() =>
  bestiary.value?.creatures.find(({ id, isBuiltIn }) => id === selection.id && !isBuiltIn),
)
</script>

<template>
  <div class="bestiary stack" :class="{ scrolls: edited }">
    <div class="wrap">
      <button :aria-pressed="page === 'creatures'" @click="page = 'creatures'">Creatures</button>
      <button :aria-pressed="page === 'encounters'" @click="page = 'encounters'">Encounters</button>
      <template v-if="page === 'creatures'">
        <NewCharacterForm part="template" noun="creature" />
        <ActionButton v-for="button in bestiary?.buttons" :key="button.label" :button />
        <button @click="chooseMenu('import')">Import…</button>
        <button @click="chooseMenu('export-data')">Export…</button>
      </template>
    </div>
    <EncounterPlanner v-if="page === 'encounters'" />
    <template v-else-if="bestiary">
      <CharacterEditor v-if="edited" :id="edited.id" :key="edited.id">
        <button class="compact" @click="selection.select(null)">Back to the list</button>
      </CharacterEditor>
      <CreatureList v-show="!edited" :creatures="bestiary.creatures" />
    </template>
  </div>
</template>

<style scoped>
.bestiary {
  padding: 0.85rem;
}

form {
  margin-left: auto;
}
</style>
