<script setup lang="ts">
/** The notes by folder, and then those in none by kind. */
import { useTemplateRef } from 'vue'
import { NOTE_KIND_NAMES } from '@shared/notes'
import type { Shelf } from '@shared/notes'
import GameIcon from '../ui/GameIcon.vue'
import { vRoving } from '../ui/roving'
import { useJournal } from './journal-store'

const { shelves } = defineProps<{ shelves: Shelf[] }>()
const query = defineModel<string>({ required: true })
defineEmits<{ more: []; toggle: [folder: string] }>()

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
      placeholder="Find a note or #tag"
      @keydown.enter="open(shelves.flatMap(({ notes }) => notes)[0]?.id)"
      @keydown.down.prevent="list?.querySelector<HTMLElement>(query ? '.note' : 'button')?.focus()"
    />
    <div ref="list" v-roving class="scrolls">
      <div
        v-for="{ name, folder, isOpen, notes, more } in shelves"
        :key="folder ?? `/${name}`"
        :class="{ folder }"
        :style="{ '--depth': folder?.match(/\//g)?.length ?? 0 }"
      >
        <button
          v-if="folder"
          class="compact quiet"
          :aria-expanded="isOpen"
          @click="$emit('toggle', folder)"
        >
          <span aria-hidden="true">{{ isOpen ? '▾' : '▸' }}</span> <b class="clipped">{{ name }}</b>
        </button>
        <p v-else class="caption">{{ name }}</p>
        <button
          v-for="{ id, title, kind } in notes"
          :key="id"
          class="note compact quiet"
          :title
          :aria-pressed="id === journal.noteId"
          @click="open(id)"
        >
          <GameIcon :name="NOTE_KIND_NAMES[kind].icon" /> <span class="clipped">{{ title }}</span>
        </button>
        <button v-if="more > 0" class="compact quiet link" @click="$emit('more')">
          {{ more.toLocaleString('en') }} more
        </button>
      </div>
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

.folder {
  margin-left: calc(min(var(--depth), 5) * 0.7rem);

  > button + button {
    padding-left: 1.2rem;
  }
}

b {
  font-weight: 600;
}
</style>
