<script setup lang="ts">
/** The top of a person's page. */
import { ATTITUDES } from '@shared/person-terms'
import type { Attitude } from '@shared/person-terms'
import type { PersonView } from '@shared/people'
import { capitalised } from '@shared/words'
import { send } from '../api/bridge'
import PageLink from '../page/PageLink.vue'
import PersonFace from './PersonFace.vue'

const { person } = defineProps<{ person: PersonView }>()

function setAttitude({ target }: Event): void {
  const attitude = ((target as HTMLSelectElement).value || null) as Attitude | null
  void send('person.set', { id: person.id, attitude })
}
</script>

<template>
  <div class="intro row">
    <PersonFace :person class="large" />
    <p class="grow">
      <b v-if="person.calling">{{ capitalised(person.calling) }}<br /></b>
      <i v-if="person.trait">{{ capitalised(person.trait) }}</i>
    </p>
    <span v-if="person.isDead" class="pill" data-tone="bad">Dead</span>
  </div>
  <dl>
    <template v-if="person.where">
      <dt>Where</dt>
      <dd>
        <PageLink v-if="person.where.to" :to="person.where.to" :name="person.where.name" />
        <template v-else>{{ capitalised(person.where.name) }}</template>
      </dd>
    </template>
    <dt>Met</dt>
    <dd v-if="person.met">
      {{ person.met.date || 'Before the log began'
      }}<template v-if="person.met.where"
        >,
        <PageLink
          v-if="person.met.where.to"
          :to="person.met.where.to"
          :name="person.met.where.name"
        />
        <template v-else>{{ person.met.where.name }}</template>
      </template>
    </dd>
    <dd v-else>Not yet</dd>
    <template v-if="person.faction">
      <dt>Faction</dt>
      <dd><PageLink :to="person.factionPage" :name="person.faction" /></dd>
    </template>
    <dt>Attitude</dt>
    <dd>
      <select aria-label="Attitude" :value="person.attitude ?? ''" @change="setAttitude">
        <option value="">Undecided</option>
        <option v-for="value in ATTITUDES" :key="value" :value>{{ capitalised(value) }}</option>
      </select>
    </dd>
  </dl>
</template>

<style scoped>
.intro {
  gap: 0.7rem;
  font-size: 1rem;

  > .large {
    font-size: 1.9rem;
  }
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: 0.15rem 0.7rem;
}

dt {
  color: var(--ink-soft);
  font-size: var(--small);
}

dd select {
  min-height: 1.6rem;
  padding: 0 0.2rem;
}
</style>
