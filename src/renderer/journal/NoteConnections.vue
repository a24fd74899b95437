<script setup lang="ts">
/** Beside a note: how it will look while it is being written, its contents, and where the log mentions it. */
import { defineAsyncComponent, ref } from 'vue'
import { useView } from '../api/use-view'
import { vRoving } from '../ui/roving'
import EntryText from './EntryText.vue'
import { useJournal } from './journal-store'

const PageProse = defineAsyncComponent(() => import('../page/PageProse.vue'))
const MarkdownText = defineAsyncComponent(() => import('../page/MarkdownText.vue'))
const journal = useJournal()
const note = useView('note.view', () => (journal.noteId ? { id: journal.noteId } : null))
const isAsPlayersSee = ref(false)
const shared = useView('page.view', () =>
  isAsPlayersSee.value && note.value?.audience === 'everyone'
    ? { ref: { kind: 'note', id: note.value.id } }
    : null,
)
</script>

<template>
  <p v-if="!note" class="soft">Open a note to see where the log mentions it.</p>
  <div v-else class="stack">
    <h2 class="display">{{ note.title }}</h2>
    <p class="soft">
      {{
        note.audience === 'gm'
          ? 'For you alone. It is left out of the players’ edition.'
          : 'In the players’ edition, less its secret passages.'
      }}
    </p>
    <div v-if="note.audience === 'everyone'">
      <button
        class="compact"
        :aria-pressed="isAsPlayersSee"
        @click="isAsPlayersSee = !isAsPlayersSee"
      >
        As players see it
      </button>
    </div>
    <MarkdownText v-if="shared" class="page-text card" :source="shared.text" />
    <section v-else-if="journal.trail.isEditing" class="card" aria-label="Preview">
      <PageProse :of="{ kind: 'note', id: note.id }" />
    </section>
    <nav v-else-if="note.contents.length > 1" v-roving class="part stack" aria-label="Contents">
      <p class="caption">Contents</p>
      <button
        v-for="(anchor, at) in note.contents"
        :key="at"
        class="bare link clipped"
        @click="journal.trail.open({ kind: 'note', id: note.id }, { anchor })"
      >
        {{ anchor }}
      </button>
    </nav>
    <section v-if="note.unwritten.length > 0" class="part stack" aria-label="Not written yet">
      <p class="caption">Not written yet</p>
      <div class="wrap">
        <button
          v-for="name in note.unwritten"
          :key="name"
          class="compact"
          @click="journal.write(name)"
        >
          Write “{{ name }}”
        </button>
      </div>
    </section>
    <section v-if="note.mentions.length > 0" class="part stack" aria-label="In the log">
      <p class="caption">In the log</p>
      <button
        v-for="entry in note.mentions"
        :key="entry.id"
        class="bare"
        @click="journal.open({ kind: 'entry', id: String(entry.id) })"
      >
        <span class="soft">{{ entry.date }}</span> <EntryText :entry />
      </button>
    </section>
  </div>
</template>

<style scoped>
.part {
  --gap: 0.25rem;
}
</style>
