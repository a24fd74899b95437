<script setup lang="ts">
import { ref } from 'vue'
import { NOTE_KIND_NAMES } from '@shared/notes'
import type { Note } from '@shared/notes'
import { ask, send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import AutosavedInput from '../ui/AutosavedInput.vue'
import { valueOf } from '../ui/value-of'

const { id } = defineProps<{ id: string }>()
const showsMore = ref(false)
const note = useView('note.view', () => ({ id }))

async function remove(title: string): Promise<void> {
  if (await succeeds('note.remove', { id })) inform(`Deleted “${title}”. Undo brings it back.`)
}
</script>

<template>
  <div v-if="note && showsMore" class="more">
    <label class="field">
      <span>Folder</span>
      <AutosavedInput
        :name="`${id}/folder`"
        :stored="note.folder"
        :save="(folder) => ask('note.set', { id, folder })"
      />
    </label>
    <label class="field">
      <span>Also called</span>
      <AutosavedInput
        :name="`${id}/aliases`"
        :stored="note.aliases.join('; ')"
        :save="(typed) => ask('note.set', { id, aliases: typed.split(';') })"
        placeholder="Tam; the miller"
      />
    </label>
    <label class="field properties">
      <span>Properties</span>
      <AutosavedInput
        :name="`${id}/properties`"
        :stored="note.properties"
        :save="(properties) => ask('note.set', { id, properties })"
        kind="prose"
        rows="3"
        placeholder="tags: [npc, mill]"
      />
    </label>
  </div>
  <footer v-if="note" class="wrap">
    <select
      :value="note.kind"
      aria-label="Kind of note"
      @change="send('note.set', { id, kind: valueOf($event) as Note['kind'] })"
    >
      <option v-for="({ one }, kind) in NOTE_KIND_NAMES" :key="kind" :value="kind">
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
    <button class="compact" :aria-pressed="showsMore" @click="showsMore = !showsMore">More</button>
    <button class="compact" @click="remove(note.title)">Delete</button>
  </footer>
</template>

<style scoped>
.more {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.3rem 0.5rem;

  .properties {
    grid-column: 1 / -1;
  }
}

footer label {
  flex-basis: auto;
}
</style>
