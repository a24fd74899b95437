<script setup lang="ts">
/** The Journal's list of people. */
import { computed, ref } from 'vue'
import type { PersonRow } from '@shared/people'
import { capitalised, folded } from '@shared/words'
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import ChoiceRow from '../ui/ChoiceRow.vue'
import EmptyState from '../ui/EmptyState.vue'
import PersonFace from './PersonFace.vue'
import PersonPills from './PersonPills.vue'
import { useNewPerson } from './use-new-person'

const GROUPINGS = {
  met: ({ isHere, isMet }: PersonRow) => (isHere ? 'Here' : isMet ? 'Met' : 'Not met yet'),
  place: ({ where }: PersonRow) => capitalised(where?.name ?? ''),
  faction: ({ faction }: PersonRow) => faction,
}

const [pages, resolver, write] = [usePages(), useResolver(), useNewPerson()]
const people = useView('person.list')
const query = ref('')
const by = ref<keyof typeof GROUPINGS>('met')

const groups = computed(() => {
  const found = (people.value ?? []).filter(({ name, calling, trait, faction, where }) =>
    folded([name, calling, trait, faction, where?.name].join(' ')).includes(folded(query.value)),
  )
  // Those in no group come last.
  return [...Map.groupBy(found, GROUPINGS[by.value])].sort(
    ([a], [b]) => Number(!a) - Number(!b) || a.localeCompare(b),
  )
})
</script>

<template>
  <EmptyState
    v-if="people?.length === 0"
    icon="cowled"
    title="Nobody yet"
    hint="In mid-scene, type “person ferryman” to meet someone with a rolled name and trait. Their page then keeps all that happens with them."
  >
    <button class="primary" @click="write">Write a person</button>
    <button @click="resolver.start({ id: 'invent-person' })">Roll one</button>
  </EmptyState>
  <template v-else-if="people">
    <div class="row">
      <input
        v-model="query"
        class="grow"
        type="search"
        aria-label="Find someone"
        placeholder="Find someone"
      />
      <ChoiceRow
        v-model="by"
        label="Group by"
        :options="[
          ['met', 'Met'],
          ['place', 'Place'],
          ['faction', 'Faction'],
        ]"
      />
      <button class="compact" @click="resolver.start({ id: 'invent-person' })">Roll one</button>
    </div>
    <div class="people scrolls">
      <template v-for="[heading, members] in groups" :key="heading">
        <h3 class="caption">{{ heading || 'Others' }}</h3>
        <button
          v-for="person in members"
          :key="person.id"
          class="card"
          :aria-pressed="pages.current?.id === person.id"
          @click="pages.open({ kind: 'character', id: person.id })"
        >
          <PersonFace :person />
          <span class="stack grow">
            <span class="row">
              <b class="display grow clipped">{{ person.name }}</b>
              <PersonPills :person />
            </span>
            <span class="small clipped">
              {{ capitalised([person.calling, person.where?.name].filter(Boolean).join(' · ')) }}
            </span>
            <i class="soft small clipped">{{ capitalised(person.trait) }}</i>
          </span>
        </button>
      </template>
      <p v-if="groups.length === 0" class="soft">Nobody matches.</p>
    </div>
  </template>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
  align-content: start;
  gap: 0.45rem 0.6rem;
  padding-bottom: 0.85rem;

  > h3 {
    grid-column: 1 / -1;
    margin-top: 0.3rem;
  }
}

button.card {
  --gap: 0;
  gap: 0.65rem;
  padding: 0.5rem 0.65rem;
  background: var(--card);
  text-align: left;
  outline-offset: -2px;
}

b.display {
  font-size: 1.15rem;
}
</style>
