<script setup lang="ts">
/** What can be done with a bestiary entry. */
import { computed, nextTick, ref, useTemplateRef, watchPostEffect } from 'vue'
import { MOST_FOES } from '@shared/characters'
import type { Role } from '@shared/characters'
import type { StatBlockView } from '@shared/contract/characters'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useCampaign } from '../stores/app-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import { nameNext } from '../ui/naming'
import { useBestiary } from './bestiary-store'

const { creature } = defineProps<{ creature: StatBlockView }>()
const { words } = useCampaign().ruleset
const resolver = useResolver()
const screen = useScreen()
const selection = useSelection()
const bestiary = useBestiary()
const encounters = useView('encounters.view')
const count = ref(1)
const form = useTemplateRef('form')

const encounter = computed(() => bestiary.chosenAmong(encounters.value))

watchPostEffect(async () => {
  if (bestiary.awaitingCount !== creature.id) return
  bestiary.awaitingCount = null
  // A box that has only just been mounted has no number in it yet to select.
  await nextTick()
  const box = form.value?.querySelector('input')
  box?.focus()
  box?.select()
})

async function summon(varied: boolean): Promise<void> {
  if (!form.value?.reportValidity()) return
  const answers = { creature: creature.id, count: count.value, ...(varied && { varied: ['yes'] }) }
  screen.workspace = 'battle'
  await resolver.start({ id: 'summon', answers }, !varied)
}

async function addToEncounter(): Promise<void> {
  if (!form.value?.reportValidity()) return
  const foes = { id: encounter.value?.id ?? null, creature: creature.id, count: count.value }
  const id = await send('encounter.addFoes', foes)
  if (id) bestiary.plan(id)
}

async function copy(role: Role): Promise<void> {
  const id = await send('character.copy', { id: creature.id, role })
  if (!id) return
  if (role !== 'template') return selection.select(id)
  nameNext(id)
  bestiary.edit(id, { isNew: true })
}
</script>

<template>
  <form ref="form" class="row" @submit.prevent="summon(false)">
    <input v-model="count" type="number" min="1" :max="MOST_FOES" aria-label="How many" required />
    <button class="primary grow">Bring into play</button>
  </form>
  <div class="wrap">
    <button class="compact" @click="addToEncounter">
      <span class="clipped">Add to {{ encounter?.name ?? 'an encounter' }}</span>
    </button>
    <button v-if="creature.canVary" class="compact" @click="summon(true)">
      Roll their traits…
    </button>
    <button
      v-if="!creature.isBuiltIn && bestiary.edited?.id !== creature.id"
      class="compact"
      @click="bestiary.edit(creature.id)"
    >
      Edit
    </button>
    <button class="compact" @click="copy('template')">Duplicate and tweak</button>
    <button class="compact" @click="copy('companion')">Add to the {{ words.party }}</button>
    <button
      v-if="!creature.isBuiltIn"
      class="compact quiet"
      @click="send('character.remove', { id: creature.id })"
    >
      Remove
    </button>
  </div>
</template>

<style scoped>
input {
  width: 4.4rem;
}

button {
  max-width: 100%;
}
</style>
