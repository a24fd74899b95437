<script setup lang="ts">
/** What one file would add, and the GM's means of correcting it. */
import type { ImportChoices } from '@shared/contract/imports'
import type { Destination, ImportPart } from '@shared/imports'
import { capitalised, count } from '@shared/words'
import { useCampaign } from '../stores/app-store'
import GameIcon from '../ui/GameIcon.vue'
import { valueOf } from '../ui/value-of'
import { iconOf, outcomeOf } from './kinds'
import PreviewTable from './PreviewTable.vue'
import RemarkList from './RemarkList.vue'

defineProps<{ part: ImportPart; choices: ImportChoices }>()
const emit = defineEmits<{ choose: [changed: ImportChoices]; takeApart: [member: string] }>()

const PLACES = {
  parts: 'Where each was',
  bestiary: 'Bestiary',
  party: capitalised(useCampaign().ruleset.words.party),
  items: 'Items',
  table: 'Random table',
  notes: 'Note',
}

const sendTo = (place: Destination | 'parts'): void =>
  emit('choose', { as: place === 'parts' ? undefined : place })
</script>

<template>
  <section class="part stack" :aria-label="part.source">
    <header class="wrap">
      <GameIcon :name="iconOf(part)" class="emblem" />
      <div class="grow">
        <h3>{{ part.source }}</h3>
        <p class="soft">{{ [part.format, outcomeOf(part)].filter(Boolean).join(' · ') }}</p>
      </div>
      <div v-if="part.destination" class="row" role="group" aria-label="Take as">
        <span :class="{ soft: part.destination.chosen }">Take as</span>
        <button
          v-for="place in part.destination.options"
          :key="place"
          :aria-pressed="place === part.destination.chosen"
          @click="sendTo(place)"
        >
          {{ PLACES[place] }}
        </button>
      </div>
      <select
        v-if="part.members"
        aria-label="Take one file as something else"
        :value="''"
        @change="emit('takeApart', valueOf($event))"
      >
        <option value="" disabled>Take one file as something else…</option>
        <option v-for="member in part.members" :key="member" :value="member">{{ member }}</option>
      </select>
    </header>
    <div v-if="part.table" class="row">
      <label class="field grow">
        <span>Name</span>
        <input
          :value="choices.name ?? part.table.name"
          maxlength="60"
          @input="emit('choose', { name: valueOf($event) })"
        />
      </label>
      <label class="field">
        <span>Dice</span>
        <input
          :value="choices.dice ?? part.table.dice"
          maxlength="100"
          @input="emit('choose', { dice: valueOf($event) })"
        />
      </label>
    </div>
    <label v-if="part.namesakes" class="row">
      <input
        type="checkbox"
        :checked="choices.replaces"
        @change="emit('choose', { replaces: !choices.replaces })"
      />
      Replace by name
      <span class="soft"
        >{{ count(part.namesakes, 'has', 'have') }} the name of something else here.</span
      >
    </label>
    <dl v-if="part.facts.length > 0" class="card">
      <template v-for="[label, value] in part.facts" :key="label">
        <dt class="soft">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
    <PreviewTable
      v-if="part.grid"
      :grid="part.grid"
      :choices
      :picks-rows="part.kind !== null && !part.table"
      @choose="emit('choose', $event)"
    />
    <div class="remarks">
      <RemarkList title="Left out" tone="bad" :remarks="part.problems" />
      <RemarkList title="Worth knowing" tone="warn" :remarks="part.warnings" />
    </div>
  </section>
</template>

<style scoped>
select {
  max-width: 20rem;
}

.part {
  overflow-y: auto;
  padding: 0.2rem;
}

header {
  gap: 0.7rem;
  overflow-wrap: anywhere;
}

.emblem {
  color: var(--accent-ink);
  font-size: 2rem;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.3rem 1rem;
  overflow-wrap: anywhere;
}

.remarks {
  display: flex;
  gap: 0.55rem;
}

/* With no table to leave room for. */
dl + .remarks {
  --remarks-height: 19rem;
}
</style>
