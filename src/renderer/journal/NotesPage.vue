<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import EmptyState from '../ui/EmptyState.vue'
import { matching } from '../ui/fuzzy'
import GameIcon from '../ui/GameIcon.vue'
import { useJournal } from './journal-store'
import { NOTE_KIND_LOOKS } from './note-kinds'
import NoteSheet from './NoteSheet.vue'

const journal = useJournal()
const query = ref('')
const all = useView('note.list')
const note = useView('note.view', () => (journal.noteId ? { id: journal.noteId } : null))

const groups = computed(() => {
  const found = matching(query.value, all.value ?? [], ({ title }) => [title])
  return Object.entries(NOTE_KIND_LOOKS)
    .map(([kind, look]) => ({ ...look, notes: found.filter((each) => each.kind === kind) }))
    .filter(({ notes }) => notes.length > 0)
})

// With none open, or the open one gone, the oldest is the place to start.
watch(
  [all, note],
  () => {
    const first = all.value?.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0]
    if (first && (journal.noteId === null || note.value === null)) journal.noteId = first.id
  },
  { immediate: true },
)
</script>

<template>
  <EmptyState
    v-if="all?.length === 0"
    icon="quill-ink"
    title="No notes yet"
    hint="Keep people, places and plots here, with pictures, secrets and links between them."
  >
    <button class="primary" @click="journal.write('')">Write a note</button>
    <button @click="chooseMenu('import')">Import Markdown…</button>
  </EmptyState>
  <div v-else class="notes">
    <nav class="stack" aria-label="Notes">
      <input
        v-model="query"
        type="search"
        aria-label="Find a note by its title"
        placeholder="Find a title"
      />
      <div class="scrolls">
        <template v-for="{ many, icon, notes } in groups" :key="many">
          <p class="caption">{{ many }}</p>
          <button
            v-for="{ id, title } in notes"
            :key="id"
            class="compact quiet"
            :aria-pressed="id === journal.noteId"
            @click="journal.open({ kind: 'note', id })"
          >
            <GameIcon :name="icon" /> <span class="clipped">{{ title }}</span>
          </button>
        </template>
        <p v-if="all && groups.length === 0" class="soft">No title matches.</p>
      </div>
    </nav>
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

.caption {
  margin: 0.5rem 0.5rem 0.15rem;
}

nav button {
  display: flex;
  justify-content: flex-start;
  width: 100%;
  outline-offset: -2px;
  content-visibility: auto;
}
</style>
