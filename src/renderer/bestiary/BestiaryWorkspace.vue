<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import CharacterEditor from '../party/CharacterEditor.vue'
import NewCharacterForm from '../party/NewCharacterForm.vue'
import { useNewcomer } from '../party/newcomer'
import { useSelection } from '../stores/selection-store'
import { useBestiary } from './bestiary-store'
import CreatureList from './CreatureList.vue'

const EncounterPlanner = defineAsyncComponent(() => import('../forecast/EncounterPlanner.vue'))

const PAGES = { creatures: 'Creatures', encounters: 'Encounters' }

const selection = useSelection()
const open = useBestiary()
const bestiary = useView('bestiary.view')

const own = computed(() => bestiary.value?.creatures.filter(({ isBuiltIn }) => !isBuiltIn))
const newcomer = useNewcomer(() => own.value)
const edited = computed(
  () => open.page === 'creatures' && own.value?.find(({ id }) => id === open.editedId),
)

watch(
  () => selection.id,
  (id) => id !== open.editedId && (open.editedId = null),
  { immediate: true },
)
</script>

<template>
  <div class="bestiary stack" :class="{ scrolls: edited }">
    <div class="wrap">
      <button
        v-for="(label, page) in PAGES"
        :key="page"
        :aria-pressed="open.page === page"
        @click="open.$patch({ page, editedId: null })"
      >
        {{ label }}
      </button>
      <template v-if="open.page === 'creatures'">
        <NewCharacterForm
          part="template"
          noun="creature"
          :buttons="bestiary?.buttons"
          @add="open.edit"
        />
        <button class="quiet" @click="chooseMenu('import')">Import…</button>
        <button class="quiet" @click="chooseMenu('export-data')">Export…</button>
      </template>
    </div>
    <EncounterPlanner v-if="open.page === 'encounters'" />
    <template v-else-if="bestiary">
      <CharacterEditor
        v-if="edited"
        :id="edited.id"
        :key="edited.id"
        :is-new="edited.id === newcomer"
      >
        <button class="compact" @click="open.editedId = null">Back to the list</button>
      </CharacterEditor>
      <CreatureList v-show="!edited" :creatures="bestiary.creatures" @edit="open.edit" />
    </template>
  </div>
</template>

<style scoped>
.bestiary {
  padding: 0.85rem;
}
</style>
