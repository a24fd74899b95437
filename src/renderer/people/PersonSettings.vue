<script setup lang="ts">
import { computed } from 'vue'
import { LONGEST_NAME } from '@shared/characters'
import { LONGEST_TRAIT } from '@shared/person-terms'
import { capitalised } from '@shared/words'
import { ask, send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import PortraitButton from '../characters/PortraitButton.vue'
import { keyOf } from '../page/page-kind'
import AutosavedInput from '../ui/AutosavedInput.vue'
import { valueOf } from '../ui/value-of'

const TEXTS = { calling: 'Calling', faction: 'Faction', trait: 'Trait' }
const OWN = ':own'

const { id } = defineProps<{ id: string }>()
const person = useView('person.view', () => ({ id }))
const choices = useView('person.choices', () => (person.value ? {} : null))
const bestiary = useView('bestiary.view', () => (person.value ? {} : null))

const where = computed(() => person.value?.where)

function put(key: string): void {
  const place = choices.value?.places.find((each) => keyOf(each) === key)
  void send('person.put', { id, at: place ? { kind: place.kind, id: place.id } : null })
}

function giveStats(event: Event): void {
  const creature = valueOf(event)
  ;(event.target as HTMLSelectElement).value = ''
  void send('person.giveStats', { id, creature: creature === OWN ? undefined : creature })
}

async function remove(name: string): Promise<void> {
  if (await succeeds('character.remove', { id })) inform(`Deleted ${name}. Undo brings them back.`)
}
</script>

<template>
  <footer v-if="person">
    <label
      v-for="(label, field) in TEXTS"
      :key="field"
      class="field"
      :class="{ wide: field === 'trait' }"
    >
      <span>{{ label }}</span>
      <AutosavedInput
        :name="`${id}/${field}`"
        :list="field === 'faction' ? 'factions' : undefined"
        :maxlength="field === 'trait' ? LONGEST_TRAIT : LONGEST_NAME"
        :stored="person[field]"
        :save="(words) => ask('person.set', { id, [field]: words })"
      />
    </label>
    <datalist id="factions">
      <option v-for="value in choices?.factions" :key="value" :value />
    </datalist>
    <select
      aria-label="Where"
      :value="where?.to ? keyOf(where.to) : (where?.name ?? '')"
      @change="put(valueOf($event))"
    >
      <option value="">Nowhere yet</option>
      <option v-if="where && !where.to" :value="where.name">{{ capitalised(where.name) }}</option>
      <option v-for="place in choices?.places" :key="keyOf(place)" :value="keyOf(place)">
        {{ place.title }} ({{ place.noun }})
      </option>
    </select>
    <select aria-label="Stat block" @change="giveStats">
      <option value="" hidden>{{ person.hasStats ? 'Other stats…' : 'Give stats…' }}</option>
      <option v-if="!person.hasStats" :value="OWN">Their own, to fill in</option>
      <option v-for="{ id: value, name } in bestiary?.creatures" :key="value" :value>
        {{ name }}
      </option>
    </select>
    <div class="wrap wide">
      <PortraitButton :character-id="id" />
      <label class="row grow" title="A foe joins any fight that they can see">
        <input
          type="checkbox"
          :checked="person.isFoe"
          @change="
            send('character.set', { id, field: 'role', value: person.isFoe ? 'bystander' : 'foe' })
          "
        />
        Foe
      </label>
      <button class="compact" @click="remove(person.name)">Delete</button>
    </div>
  </footer>
</template>

<style scoped>
footer {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35rem;

  > .wide {
    grid-column: 1 / -1;
  }
}
</style>
