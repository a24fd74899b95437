<script setup lang="ts">
import { ref, watch } from 'vue'
import { KIND_NAMES } from '@shared/journal'
import { useView } from '../api/use-view'
import DateRange from './DateRange.vue'
import { useJournal } from './journal-store'

const journal = useJournal()
const list = useView('session.list')
const cast = useView('log.cast')
const showsDates = ref(journal.filter.period !== undefined)

watch(showsDates, () => (journal.filter.period = undefined))
</script>

<template>
  <div class="filters row" role="group" aria-label="Filter the log">
    <select v-model="journal.filter.sessionId" aria-label="Session">
      <option :value="undefined">All sessions</option>
      <option v-for="{ id, heading } in list?.sessions.toReversed()" :key="id" :value="id">
        {{ heading }}
      </option>
    </select>
    <select v-model="journal.filter.characterId" aria-label="Character">
      <option :value="undefined">Anyone</option>
      <option v-for="{ value, label } in cast" :key="value" :value>{{ label }}</option>
    </select>
    <select v-model="journal.filter.kind" aria-label="Kind">
      <option :value="undefined">Any kind</option>
      <option v-for="(name, kind) in KIND_NAMES" :key="kind" :value="kind">{{ name }}</option>
    </select>
    <button :aria-pressed="showsDates" @click="showsDates = !showsDates">Dates</button>
    <button
      :aria-pressed="journal.filter.isStarred === true"
      @click="journal.filter.isStarred = !journal.filter.isStarred || undefined"
    >
      <span aria-hidden="true">★</span> Starred
    </button>
  </div>
  <DateRange v-if="showsDates" v-model="journal.filter.period" class="dates" />
</template>

<style scoped>
.filters {
  flex: 1 1 35rem;
  justify-content: flex-end;
  gap: 0.35rem;
}

select {
  max-width: 11rem;
  text-overflow: ellipsis;
}

button {
  flex: none;
}

.dates {
  justify-content: flex-end;
  width: 100%;
}
</style>
