<script setup lang="ts">
/** The notes that link to a note, a creature or a scene. Nothing, if there are none. */
import { useView } from '../api/use-view'
import { useJournal } from './journal-store'

const MOST_SHOWN = 30

const { name } = defineProps<{ name: string }>()
const journal = useJournal()
const notes = useView('note.backlinks', () => ({ name }))
</script>

<template>
  <section v-if="notes?.length" class="stack" aria-label="Linked from">
    <p class="caption">Linked from</p>
    <div class="wrap">
      <button
        v-for="{ id, title } in notes.slice(0, MOST_SHOWN)"
        :key="id"
        class="compact"
        @click="journal.open({ kind: 'note', id })"
      >
        {{ title }}
      </button>
      <span v-if="notes.length > MOST_SHOWN" class="soft">
        and {{ (notes.length - MOST_SHOWN).toLocaleString('en') }} more
      </span>
    </div>
  </section>
</template>

<style scoped>
.stack {
  --gap: 0.25rem;
}

button {
  overflow-wrap: anywhere;
}
</style>
