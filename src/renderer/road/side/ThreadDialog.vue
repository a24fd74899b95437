<script setup lang="ts">
import { reactive } from 'vue'
import type { Segment, Thread } from '@shared/road/threads'
import { succeeds } from '../../api/bridge'
import EditorDialog from '../../ui/EditorDialog.vue'
import RowsEditor from '../../ui/RowsEditor.vue'

const { thread } = defineProps<{ thread: Thread; regions: string[] }>()
const draft = reactive(structuredClone(thread))

const newSegment = (): Segment => ({
  title: '',
  region: '',
  notes: '',
  state: draft.segments.every(({ state }) => state === 'done') ? 'ready' : 'waiting',
  runsTogether: false,
  altersMap: false,
})

if (draft.segments.length === 0) draft.segments.push(newSegment())
</script>

<template>
  <EditorDialog
    :title="thread.title || 'A new Thread'"
    width="52rem"
    :save="() => succeeds('thread.save', { thread: draft })"
    :remove="thread.id ? () => succeeds('thread.remove', { id: thread.id }) : undefined"
  >
    <label class="field"
      ><span>Title</span><input v-model="draft.title" required maxlength="200"
    /></label>
    <RowsEditor
      v-slot="{ row }"
      v-model="draft.segments"
      noun="Segment"
      :blank="newSegment"
      :columns="{
        Segment: '1fr',
        Region: '8rem',
        State: '8rem',
        'With the next': '6.2rem',
        'Alters the map': '6.5rem',
      }"
      is-ordered
    >
      <input v-model="row.title" required maxlength="200" aria-label="Segment" />
      <input v-model="row.region" required list="regions" aria-label="Region" />
      <select v-model="row.state" aria-label="State">
        <option value="waiting">Not ready</option>
        <option value="ready">Ready</option>
        <option value="done">Done</option>
      </select>
      <input
        v-model="row.runsTogether"
        type="checkbox"
        aria-label="Run with the Region’s next ready Segment"
      />
      <input v-model="row.altersMap" type="checkbox" aria-label="Alters the map" />
      <textarea v-model="row.notes" aria-label="Notes" placeholder="Notes" />
    </RowsEditor>
    <datalist id="regions">
      <option v-for="region in regions" :key="region" :value="region" />
    </datalist>
  </EditorDialog>
</template>

<style scoped>
textarea {
  grid-column: 1 / -2;
  margin: 0.2rem 0 0.6rem;
  field-sizing: content;
  resize: none;
}
</style>
