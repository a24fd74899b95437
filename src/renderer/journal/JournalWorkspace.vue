<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useJournal } from './journal-store'
import LogFilters from './LogFilters.vue'
import LogStory from './LogStory.vue'
import WayBack from './WayBack.vue'

const NotesPage = defineAsyncComponent(() => import('./NotesPage.vue'))
const journal = useJournal()
</script>

<template>
  <div class="journal stack">
    <div class="wrap">
      <button :aria-pressed="journal.page === 'log'" @click="journal.page = 'log'">Log</button>
      <button :aria-pressed="journal.page === 'notes'" @click="journal.page = 'notes'">
        Notes
      </button>
      <LogFilters v-if="journal.page === 'log'" />
      <button v-else class="new" @click="journal.write('')">New note</button>
    </div>
    <template v-if="journal.page === 'log'">
      <WayBack v-if="journal.excursion" v-bind="journal.excursion" />
      <LogStory :key="JSON.stringify(journal.filter)" />
    </template>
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
