<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import type { BestiaryView } from '@shared/contract/characters'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import CharacterEditor from '../characters/CharacterEditor.vue'
import NewCharacterForm from '../characters/NewCharacterForm.vue'
import { useNewcomer } from '../characters/newcomer'
import { usePrintTarget } from '../printing/printing-store'
import { useBestiary } from './bestiary-store'
import CreatureList from './CreatureList.vue'

const EncounterPlanner = defineAsyncComponent(() => import('./EncounterPlanner.vue'))

const PAGES = { creatures: 'Creatures', encounters: 'Encounters' }

const open = useBestiary()

const stillThere = useView('character.statBlock', () => open.edited && { id: open.edited.id })
watch(stillThere, (creature) => creature === null && (open.edited = null))

// The list is not watched behind the editor, where each field would have it worked out afresh.
const watched = useView('bestiary.view', () => (open.edited ? null : {}))
const bestiary = computed<BestiaryView | undefined>((before) => watched.value ?? before)
useNewcomer(() => watched.value?.creatures.filter(({ isBuiltIn }) => !isBuiltIn))

usePrintTarget(() => ({ kind: 'cards', ids: open.edited ? [open.edited.id] : undefined }))

const list = useTemplateRef('list')

function backToList(): void {
  open.edited = null
  watch(watched, () => list.value?.focus(), { once: true, flush: 'post' })
}
</script>

<template>
  <div class="bestiary stack" :class="{ scrolls: open.edited }">
    <div class="wrap">
      <button
        v-for="(label, page) in PAGES"
        :key="page"
        :aria-pressed="open.page === page"
        @click="open.$patch({ page, edited: null })"
      >
        {{ label }}
      </button>
      <template v-if="open.page === 'creatures'">
        <NewCharacterForm
          part="template"
          noun="creature"
          :buttons="watched?.buttons"
          @add="open.edit($event, { isNew: true })"
        />
        <button class="quiet" @click="chooseMenu('import')">Import…</button>
        <button class="quiet" @click="chooseMenu('export-data')">Export…</button>
      </template>
    </div>
    <EncounterPlanner v-if="open.page === 'encounters'" />
    <template v-else>
      <CharacterEditor v-if="open.edited" :key="open.edited.id" v-bind="open.edited" takes-focus>
        <button class="compact" @click="backToList">Back to the list</button>
      </CharacterEditor>
      <CreatureList
        v-if="bestiary"
        v-show="!open.edited"
        ref="list"
        :creatures="bestiary.creatures"
      />
    </template>
  </div>
</template>

<style scoped>
.bestiary {
  padding: 0.85rem;
}
</style>
