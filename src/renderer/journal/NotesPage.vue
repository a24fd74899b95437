<script setup lang="ts">
import { provide, ref, watch } from 'vue'
import { foldersDownTo } from '@shared/notes'
import { chooseMenu } from '../api/bridge'
import { useView } from '../api/use-view'
import { OPEN_PAGE } from '../page/page-kind'
import PageBrowser from '../page/PageBrowser.vue'
import { usePages } from '../stores/page-store'
import { remembered } from '../stores/remembered'
import EmptyState from '../ui/EmptyState.vue'
import { isTyping, useKey } from '../ui/keys'
import { useJournal } from './journal-store'
import NoteShelves from './NoteShelves.vue'

const AT_FIRST = 50

const journal = useJournal()
const pages = usePages()
const { trail } = journal
const most = ref(AT_FIRST)
const open = remembered<string[]>('open folders', [])
const list = useView('note.list', () => ({
  query: journal.noteQuery,
  most: most.value,
  open: open.value,
}))
const note = useView('note.view', () => (journal.noteId ? { id: journal.noteId } : null))

provide(OPEN_PAGE, (page, options) => (page.kind === 'note' ? trail : pages).open(page, options))
useKey('alt+arrowleft', () => !isTyping() && trail.step(-1))
useKey('alt+arrowright', () => !isTyping() && trail.step(1))

watch(
  () => journal.noteQuery,
  () => (most.value = AT_FIRST),
)

function toggle(folder: string): void {
  const others = open.value.filter((each) => each !== folder)
  open.value = others.length < open.value.length ? others : [...others, folder]
}

// The open note is always to be seen in the list.
watch(
  () => note.value?.folder,
  (folder) => folder && (open.value = [...new Set([...open.value, ...foldersDownTo(folder)])]),
)

// With none open, or the open one gone, the oldest is the place to start.
watch(
  [list, note],
  () => {
    const id = list.value?.oldestId
    if (id && (journal.noteId === null || note.value === null)) trail.open({ kind: 'note', id })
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
    <button @click="chooseMenu('import')">Import a vault…</button>
  </EmptyState>
  <div v-else-if="list" class="notes">
    <NoteShelves
      v-model="journal.noteQuery"
      :shelves="list.shelves"
      @more="most *= 2"
      @toggle="toggle"
    />
    <PageBrowser :trail />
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
