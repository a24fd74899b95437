<script setup lang="ts">
/** The notes by kind. */
import { useTemplateRef } from 'vue'
import type { NoteList } from '@shared/contract/journal'
import GameIcon from '../ui/GameIcon.vue'
import { vRoving } from '../ui/roving'
import { useJournal } from './journal-store'
import { NOTE_KIND_LOOKS } from './note-kinds'

const { shelves } = defineProps<Pick<NoteList, 'shelves'>>()
const query = defineModel<string>({ required: true })
defineEmits<{ more: [] }>()

const journal = useJournal()
const list = useTemplateRef('list')

function open(id?: string): void {
  if (id) journal.open({ kind: 'note', id })
}
</script>

<template>
  <nav class="stack" aria-label="Notes">
    <input
      v-model="query"
      type="search"
      aria-label="Find a note"
      placeholder="Find a note"
      @keydown.enter="open(shelves[0]?.notes[0]?.id)"
      @keydown.down.prevent="list?.querySelector('button')?.focus()"
    />
    <div ref="list" v-roving class="scrolls">
      <template v-for="{ kind, notes, more } in shelves" :key="kind">
        <p class="caption">{{ NOTE_KIND_LOOKS[kind].many }}</p>
        <button
          v-for="{ id, title } in notes"
          :key="id"
          class="compact quiet"
          :title
          :aria-pressed="id === journal.noteId"
          @click="open(id)"
        >
          <GameIcon :name="NOTE_KIND_LOOKS[kind].icon" /> <span class="clipped">{{ title }}</span>
        </button>
        <button v-if="more > 0" class="compact quiet link" @click="$emit('more')">
          {{ more.toLocaleString('en') }} more
        </button>
      </template>
      <p v-if="shelves.length === 0" class="soft">No note matches.</p>
    </div>
  </nav>
</template>

<style scoped>
.caption {
  margin: 0.5rem 0.5rem 0.15rem;
}

button {
  display: flex;
  justify-content: flex-start;
  width: 100%;
  outline-offset: -2px;
}
</style>
