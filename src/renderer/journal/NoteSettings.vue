<script setup lang="ts">
import type { Note } from '@shared/contract/journal'
import { send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import { NOTE_KIND_LOOKS } from './note-kinds'

const { id } = defineProps<{ id: string }>()
const note = useView('note.view', () => ({ id }))

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value

async function remove(title: string): Promise<void> {
  if (await succeeds('note.remove', { id })) inform(`Deleted “${title}”. Undo brings it back.`)
}
</script>

<template>
  <footer v-if="note" class="wrap">
    <select
      :value="note.kind"
      aria-label="Kind of note"
      @change="send('note.set', { id, kind: valueOf($event) as Note['kind'] })"
    >
      <option v-for="({ one }, kind) in NOTE_KIND_LOOKS" :key="kind" :value="kind">
        {{ one }}
      </option>
    </select>
    <label class="row grow">
      <input
        type="checkbox"
        :checked="note.audience === 'everyone'"
        @change="send('note.set', { id, audience: note.audience === 'gm' ? 'everyone' : 'gm' })"
      />
      Players may read it
    </label>
    <button class="compact" @click="remove(note.title)">Delete</button>
  </footer>
</template>
