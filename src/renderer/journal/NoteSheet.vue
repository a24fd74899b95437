<script setup lang="ts">
/** One note, to read or to write. What is typed is stored at each pause, with no Save. */
import { nextTick, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import { LONGEST_TITLE } from '@shared/journal'
import type { Note } from '@shared/contract/journal'
import { succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import MarkdownEditor from '../markdown/MarkdownEditor.vue'
import { useJournal } from './journal-store'
import { NOTE_KIND_LOOKS } from './note-kinds'
import NoteText from './NoteText.vue'

const PAUSE_MS = 1500

const { note } = defineProps<{ note: Note }>()
const journal = useJournal()
const sheet = useTemplateRef('sheet')
const text = useTemplateRef('text')
const toggle = useTemplateRef('toggle')
const body = ref(note.body)
const isAsPlayersSee = ref(false)
/** The text as the campaign last had it, so that an undo is taken up but typing is not lost. */
let stored = note.body
let pause: ReturnType<typeof setTimeout> | undefined

const set = (change: Partial<Note>): Promise<boolean> =>
  succeeds('note.set', { id: note.id, ...change })
const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value

async function store(): Promise<void> {
  clearTimeout(pause)
  const [before, typed] = [stored, body.value]
  if (typed === before) return
  stored = typed
  if (!(await set({ body: typed }))) stored = before
}

watch(body, (typed) => {
  journal.noteDraft = typed
  clearTimeout(pause)
  pause = setTimeout(store, PAUSE_MS)
})
watch(
  () => note.body,
  (fresh) => {
    if (body.value === stored) body.value = stored = fresh
  },
)
watch(
  () => journal.isEditingNote,
  async (isEditing) => {
    await nextTick()
    if (!isEditing) {
      // Following a link takes away the note that the cursor was in.
      if (document.activeElement === document.body) text.value?.focus()
      return
    }
    const title = sheet.value?.querySelector('input')
    if (note.title.startsWith('Untitled')) title?.select()
    else sheet.value?.querySelector('textarea')?.focus()
  },
  { immediate: true },
)

window.addEventListener('beforeunload', store)
onBeforeUnmount(() => {
  window.removeEventListener('beforeunload', store)
  journal.noteDraft = null
  void store()
})

/** The cursor leaves first, which stores the title or the text that it was in. */
function finish(event: KeyboardEvent): void {
  if (!journal.isEditingNote || event.defaultPrevented) return
  event.preventDefault()
  toggle.value?.focus()
  journal.isEditingNote = false
}

async function remove(): Promise<void> {
  const { id, title } = note
  await store()
  if (!(await succeeds('note.remove', { id }))) return
  journal.isEditingNote = false
  inform(`Deleted “${title}”. Undo brings it back.`)
}
</script>

<template>
  <article ref="sheet" class="sheet card stack" :aria-label="note.title" @keydown.escape="finish">
    <header class="row">
      <input
        v-if="journal.isEditingNote"
        class="display grow"
        :value="note.title"
        aria-label="Title"
        :maxlength="LONGEST_TITLE"
        @change="set({ title: valueOf($event) })"
        @keydown.enter.prevent="sheet?.querySelector('textarea')?.focus()"
      />
      <template v-else>
        <h2 class="display grow">{{ note.title }}</h2>
        <span v-if="note.audience === 'gm'" class="pill" data-tone="warn">GM only</span>
        <button
          v-else
          class="compact"
          :aria-pressed="isAsPlayersSee"
          @click="isAsPlayersSee = !isAsPlayersSee"
        >
          As players see it
        </button>
      </template>
      <button ref="toggle" class="compact" @click="journal.isEditingNote = !journal.isEditingNote">
        <template v-if="journal.isEditingNote">Done <kbd aria-hidden="true">Esc</kbd></template>
        <template v-else>Edit</template>
      </button>
    </header>
    <template v-if="journal.isEditingNote">
      <MarkdownEditor v-model="body" label="Note" can-link class="grow" @focusout="store" />
      <footer class="row">
        <select
          :value="note.kind"
          aria-label="Kind of note"
          @change="set({ kind: valueOf($event) as Note['kind'] })"
        >
          <option v-for="({ one }, kind) in NOTE_KIND_LOOKS" :key="kind" :value="kind">
            {{ one }}
          </option>
        </select>
        <label class="row grow">
          <input
            type="checkbox"
            :checked="note.audience === 'everyone'"
            @change="set({ audience: note.audience === 'gm' ? 'everyone' : 'gm' })"
          />
          Players may read it
        </label>
        <button class="compact" @click="remove">Delete</button>
      </footer>
    </template>
    <div v-else ref="text" class="scrolls" tabindex="0" role="region" aria-label="Text of the note">
      <NoteText
        :source="body"
        :audience="isAsPlayersSee && note.audience !== 'gm' ? 'everyone' : 'gm'"
      />
      <p v-if="body.trim() === ''" class="soft">Nothing is written here yet.</p>
    </div>
  </article>
</template>

<style scoped>
.sheet {
  min-height: 0;
  padding: 0.8rem 1rem;
}

h2 {
  font-size: 1.6rem;
}

.row input.display {
  font: 700 1.3rem/1.2 var(--font-display);
}

header button {
  flex: none;
}
</style>
