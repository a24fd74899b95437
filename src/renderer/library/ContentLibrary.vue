<script setup lang="ts">
/** One kind of content: the book's entries and the GM's own, beside the form of one. */
import { computed, ref, watch } from 'vue'
import type { ContentKindView, Subject } from '@shared/contract/content'
import { folded } from '@shared/words'
import { chooseMenu, send } from '../api/bridge'
import { useView } from '../api/use-view'
import ShopStock from '../items/ShopStock.vue'
import { useLibrary } from '../stores/library-store'
import EmptyState from '../ui/EmptyState.vue'
import { matching } from '../ui/fuzzy'
import { nameNext } from '../ui/naming'
import EntryEditor from './EntryEditor.vue'
import EntryList from './EntryList.vue'

const { of } = defineProps<{ of: ContentKindView }>()
const library = useLibrary()
const rows = useView('content.list', () => ({ kind: of.kind }))
const query = ref('')

/** The id that the form was opened with, which outlasts the entry's being given a record. */
const opened = ref(library.entryId)
let movedTo: string | undefined
watch(
  () => library.entryId,
  (id) => id !== movedTo && (opened.value = id),
)

function onMoved(subject: Subject): void {
  if ('id' in subject) library.entryId = movedTo = subject.id
}

const isTaken = computed(() => rows.value?.some(({ name }) => folded(name) === folded(query.value)))

async function add(from?: string): Promise<void> {
  const name = from || isTaken.value ? '' : query.value
  const id = await send('content.create', { kind: of.kind, name, from })
  if (!id) return
  if (!name) nameNext(id)
  query.value = ''
  library.entryId = id
}

function onEnter(): void {
  const [best] = matching(query.value, rows.value ?? [], ({ name }) => [name])
  if (best) library.entryId = best.id
  else if (query.value.trim()) void add()
}
</script>

<template>
  <div class="library">
    <div class="stack">
      <div class="row">
        <input
          v-model="query"
          class="grow"
          type="search"
          :aria-label="`Find or name a new ${of.noun}`"
          :placeholder="`Find, or name a new ${of.noun}`"
          @keydown.enter="onEnter"
        />
        <button class="primary" @click="add()">New</button>
      </div>
      <EntryList v-if="rows" v-model="library.entryId" :of :rows :query />
    </div>
    <EntryEditor
      v-if="opened && library.entryId"
      :key="opened"
      class="scrolls"
      :subject="{ kind: of.kind, id: opened }"
      @moved="onMoved"
      @gone="library.entryId = null"
    >
      <template #default="{ origin }">
        <button class="compact" @click="add(library.entryId)">Make one like it</button>
        <button
          v-if="origin === 'own' || origin === 'changed'"
          class="compact"
          @click="send('content.remove', { kind: of.kind, id: library.entryId })"
        >
          {{ origin === 'own' ? 'Remove' : 'Reset to the book’s' }}
        </button>
      </template>
      <template v-if="of.kind === 'shop'" #after
        ><ShopStock :id="library.entryId" is-editing
      /></template>
    </EntryEditor>
    <EmptyState
      v-else
      :icon="of.icon"
      :title="of.heading"
      :hint="`Choose one to change it or to make one like it, or name a new ${of.noun}. Yours play just as the book’s do.`"
    >
      <button v-if="of.kind === 'item'" @click="chooseMenu('import')">Import a table…</button>
    </EmptyState>
  </div>
</template>

<style scoped>
.library {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(14rem, 2fr) minmax(0, 3fr);
  gap: 0.8rem;
  min-height: 0;

  > * {
    min-width: 0;
    min-height: 0;
  }
}

.editor {
  padding: 0 0.3rem 0.6rem 0.2rem;

  > :deep(*) {
    flex-shrink: 0;
  }
}

input {
  min-width: 0;
}
</style>
