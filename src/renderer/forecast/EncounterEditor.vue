<script setup lang="ts">
import { computed } from 'vue'
import type { EncounterView } from '@shared/contract/forecast'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useCampaign } from '../stores/desk-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import GameIcon from '../ui/GameIcon.vue'
import SearchSelect from '../ui/SearchSelect.vue'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const { words } = useCampaign().ruleset
const [resolver, screen, selection] = [useResolver(), useScreen(), useSelection()]
const bestiary = useView('bestiary.view')

const creatures = computed(() =>
  (bestiary.value?.creatures ?? []).map(({ id, name, rating }) => ({
    value: id,
    label: name,
    hint: `${words.rating} ${rating}`,
  })),
)

const typedIn = (event: Event): string => (event.target as HTMLInputElement).value

const setCount = (creature: string, count: number): Promise<unknown> =>
  send('encounter.setFoes', { id: encounter.id, creature, count })

function addOne(creature: string): void {
  void setCount(creature, (encounter.foes.find(({ id }) => id === creature)?.count ?? 0) + 1)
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
      <input
        :key="encounter.name"
        class="grow"
        aria-label="Encounter’s name"
        :defaultValue.prop="encounter.name"
        @change="send('encounter.rename', { id: encounter.id, name: typedIn($event) })"
      />
      <button class="quiet" @click="send('encounter.remove', { id: encounter.id })">Remove</button>
      <button class="primary" :disabled="encounter.foes.length === 0" @click="run">Run it</button>
    </div>
    <div class="foes wrap">
      <span v-for="{ id, name, icon, count } in encounter.foes" :key="id" class="row">
        <input
          type="number"
          min="0"
          max="200"
          :aria-label="`How many: ${name}`"
          :value="count"
          @change="setCount(id, Number(typedIn($event)))"
        />
        <button class="bare link" @click="selection.select(id)">
          <GameIcon :name="icon" /> {{ name }}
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

[type='number'] {
  width: 3.8rem;
}
</style>
