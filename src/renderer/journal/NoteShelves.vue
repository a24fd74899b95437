<script setup lang="ts">
/** The notes by kind. They are one tab stop, and the arrows move among them. */
import { computed, useTemplateRef } from 'vue'
import type { NoteList } from '@shared/contract/journal'
import GameIcon from '../ui/GameIcon.vue'
import { useJournal } from './journal-store'
import { NOTE_KIND_LOOKS } from './note-kinds'

const { shelves } = defineProps<Pick<NoteList, 'shelves'>>()
const query = defineModel<string>({ required: true })
defineEmits<{ more: [] }>()

const journal = useJournal()
const nav = useTemplateRef('nav')

const ids = computed(() => shelves.flatMap(({ notes }) => notes.map(({ id }) => id)))
const tabStop = computed(() => ids.value.find((id) => id === journal.noteId) ?? ids.value[0])

function open(id?: string): void {
  if (id) journal.open({ kind: 'note', id })
}

function moveFocus({ target }: KeyboardEvent, by: number): void {
  const stops = [...(nav.value?.querySelectorAll<HTMLElement>('input, button') ?? [])]
  stops[stops.indexOf(target as HTMLElement) + by]?.focus()
}
</script>

<template>
  <nav
    ref="nav"
    class="stack"
    aria-label="Notes"
    @keydown.up.prevent="moveFocus($event, -1)"
    @keydown.down.prevent="moveFocus($event, 1)"
  >
    <input
      v-model="query"
      type="search"
      aria-label="Find a note"
      placeholder="Find a note"
      @keydown.enter="open(ids[0])"
    />
    <div class="scrolls">
      <template v-for="{ kind, notes, more } in shelves" :key="kind">
        <p class="caption">{{ NOTE_KIND_LOOKS[kind].many }}</p>
        <button
          v-for="{ id, title } in notes"
          :key="id"
          class="compact quiet"
          :title
          :tabindex="id === tabStop ? 0 : -1"
          :aria-pressed="id === journal.noteId"
          @click="open(id)"
        >
          <GameIcon :name="NOTE_KIND_LOOKS[kind].icon" /> <span class="clipped">{{ title }}</span>
        </button>
        <button v-if="more > 0" class="compact quiet link" tabindex="-1" @click="$emit('more')">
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
