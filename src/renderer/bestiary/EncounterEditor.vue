<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { LONGEST_NAME, MOST_FOES } from '@shared/characters'
import type { EncounterView } from '@shared/contract/forecast'
import { refuse } from '@shared/refusal'
import { ask, send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useCampaign } from '../stores/app-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import AutosavedInput from '../ui/AutosavedInput.vue'
import GameIcon from '../ui/GameIcon.vue'
import SearchSelect from '../ui/SearchSelect.vue'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const { words } = useCampaign().ruleset
const resolver = useResolver()
const screen = useScreen()
const selection = useSelection()
const bestiary = useView('bestiary.view')

const creatures = computed(() =>
  (bestiary.value?.creatures ?? []).map(({ id, name, rating }) => ({
    value: id,
    label: name,
    hint: `${words.rating} ${rating}`,
  })),
)

const foes = useTemplateRef('foes')
const focusSearch = (): void => foes.value?.querySelector<HTMLElement>('[role=combobox]')?.focus()
onMounted(() => encounter.foes.length === 0 && focusSearch())

const rename = (name: string): Promise<unknown> =>
  ask('encounter.rename', { id: encounter.id, name })

async function setCount(creature: string, typed: string): Promise<unknown> {
  if (typed === '') refuse('How many?')
  const count = Math.max(0, Math.round(Number(typed)))
  if (count === 0) focusSearch()
  return ask('encounter.setFoes', { id: encounter.id, creature, count })
}

function takeOut(creature: string): void {
  focusSearch()
  void send('encounter.setFoes', { id: encounter.id, creature, count: 0 })
}

function addOne(creature: string): void {
  void send('encounter.addFoes', { id: encounter.id, creature, count: 1 })
  selection.select(creature)
}

function run(): void {
  screen.workspace = 'battle'
  void resolver.start({ id: 'run-encounter', answers: { encounter: encounter.id } }, true)
}
</script>

<template>
  <div class="card stack">
    <div class="row">
      <AutosavedInput
        :name="`${encounter.id}/name`"
        :stored="encounter.name"
        :save="rename"
        class="grow"
        aria-label="Encounter’s name"
        :maxlength="LONGEST_NAME"
      />
      <button class="quiet" @click="send('encounter.remove', { id: encounter.id })">Remove</button>
      <button class="primary" :disabled="encounter.foes.length === 0" @click="run">Run it</button>
    </div>
    <p v-if="encounter.map" class="row soft small">
      <span class="clipped">In their places on {{ encounter.map }}</span>
      <button class="compact quiet" @click="send('encounter.takeOffMap', { id: encounter.id })">
        Meet them anywhere
      </button>
    </p>
    <div ref="foes" class="foes wrap">
      <span v-for="{ id, name, icon, count } in encounter.foes" :key="id" class="foe row">
        <AutosavedInput
          kind="number"
          :name="`${encounter.id}/${id}`"
          min="0"
          :max="MOST_FOES"
          :aria-label="`How many: ${name}`"
          :stored="count"
          :save="(typed) => setCount(id, typed)"
        />
        <button class="bare link clipped" :title="name" @click="selection.select(id)">
          <GameIcon :name="icon" /> <bdi>{{ name }}</bdi>
        </button>
        <button class="compact quiet" :aria-label="`Take out ${name}`" @click="takeOut(id)">
          ×
        </button>
      </span>
      <SearchSelect
        class="grow"
        label="Add a creature"
        :options="creatures"
        is-adding
        @choose="addOne"
      />
    </div>
  </div>
</template>

<style scoped>
.foes {
  align-items: start;
  gap: 0.4rem 1rem;

  .grow {
    flex-basis: 12rem;
  }
}

.foe {
  max-width: 20rem;
}

[type='number'] {
  flex: none;
  width: 4.4rem;
}
</style>
