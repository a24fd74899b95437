<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useNewPerson } from '../people/use-new-person'
import { usePrinting } from '../printing/printing-store'
import { useNewThread } from '../threads/use-new-thread'
import { useJournal } from './journal-store'
import LogFilters from './LogFilters.vue'
import LogStory from './LogStory.vue'
import WayBack from './WayBack.vue'

const NotesPage = defineAsyncComponent(() => import('./NotesPage.vue'))
const NextSession = defineAsyncComponent(() => import('./NextSession.vue'))
const PeoplePage = defineAsyncComponent(() => import('../people/PeoplePage.vue'))
const ThreadsPage = defineAsyncComponent(() => import('../threads/ThreadsPage.vue'))

const PAGES = {
  log: 'Log',
  notes: 'Notes',
  people: 'People',
  threads: 'Threads',
  next: 'Next session',
}

const journal = useJournal()
const printing = usePrinting()
const [writePerson, writeThread] = [useNewPerson(), useNewThread()]
</script>

<template>
  <div class="journal stack">
    <div class="wrap">
      <button
        v-for="(name, page) in PAGES"
        :key="page"
        :aria-pressed="journal.page === page"
        @click="journal.page = page"
      >
        {{ name }}
      </button>
      <LogFilters v-if="journal.page === 'log'" />
      <button v-else-if="journal.page === 'people'" class="new" @click="writePerson">
        New person
      </button>
      <button v-else-if="journal.page === 'threads'" class="new" @click="writeThread">
        New thread
      </button>
      <button
        v-else-if="journal.page === 'next'"
        class="new"
        @click="printing.openForGm('briefing')"
      >
        Print…
      </button>
      <button v-else class="new" @click="journal.write('')">New note</button>
    </div>
    <template v-if="journal.page === 'log'">
      <WayBack v-if="journal.excursion" v-bind="journal.excursion" />
      <LogStory :key="JSON.stringify(journal.filter)" />
    </template>
    <PeoplePage v-else-if="journal.page === 'people'" />
    <ThreadsPage v-else-if="journal.page === 'threads'" />
    <NextSession v-else-if="journal.page === 'next'" />
    <NotesPage v-else />
  </div>
</template>

<style scoped>
.journal {
  padding: 0.85rem 0.85rem 0;
}

.new {
  margin-left: auto;
}
</style>
