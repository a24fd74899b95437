<script setup lang="ts">
import { ref, watch } from 'vue'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import EmptyState from '../ui/EmptyState.vue'
import { useJournal } from './journal-store'
import NoteSheet from './NoteSheet.vue'
import NoteShelves from './NoteShelves.vue'

const AT_FIRST = 50

const journal = useJournal()
const query = ref('')
const most = ref(AT_FIRST)
const list = useView('note.list', () => ({ query: query.value, most: most.value }))
const note = useView('note.view', () => (journal.noteId ? { id: journal.noteId } : null))

// A new note must not be hidden by an old search.
watch(
  () => journal.isEditingNote && note.value?.body === '',
  (isNew) => isNew && (query.value = ''),
)
watch(query, () => (most.value = AT_FIRST))

// With none open, or the open one gone, the oldest is the place to start.
watch(
  [list, note],
  () => {
    const oldest = list.value?.oldestId
    if (oldest && (journal.noteId === null || note.value === null)) journal.noteId = oldest
  },
  { immediate: true },
)
</script>

<template>
  <EmptyState
    v-if="list?.oldestId === null"
    icon="quill-ink"
    title="No notes yet"
    hint="Keep people, places and plots here, with pictures, secrets and links between them."
  >
    <button class="primary" @click="journal.write('')">Write a note</button>
    <button @click="chooseMenu('import')">Import Markdown…</button>
  </EmptyState>
  <div v-else-if="list" class="notes">
    <NoteShelves v-model="query" :shelves="list.shelves" @more="most *= 2" />
    <NoteSheet v-if="note" :key="note.id" :note />
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(12rem, 26%, 18rem) minmax(0, 1fr);
  gap: 0.7rem;
  min-height: 0;
  padding-bottom: 0.85rem;
}
</style>
