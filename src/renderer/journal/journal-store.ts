import { defineStore } from 'pinia'
import { markRaw, ref, watch } from 'vue'
import type { JournalEntry, LogFilter } from '@shared/journal'
import type { Ref } from '@shared/ref'
import { send } from '../api/bridge'
import { useRulesSearch } from '../rules/search-store'
import { useLibrary } from '../stores/library-store'
import { usePages } from '../stores/page-store'
import { pageTrail } from '../stores/page-trail'
import { remembered } from '../stores/remembered'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

/** Where the GM is in the journal, and the way to anything that a search finds. */
export const useJournal = defineStore('journal', () => {
  const screen = useScreen()
  const selection = useSelection()
  const pages = usePages()
  const page = remembered<'log' | 'notes' | 'people' | 'threads' | 'next'>('journal page', 'log')
  const noteId = remembered<string | null>('note', null)
  /** The notes that the middle of the Journal has shown. */
  const trail = markRaw(pageTrail(noteId.value ? { kind: 'note', id: noteId.value } : null))
  const noteQuery = ref('')
  const filter = ref<LogFilter>({})
  /** The entry whose tools are out. */
  const entryId = ref<number | null>(null)
  /** An entry that the log should bring into view. */
  const sought = ref<number | null>(null)
  /** After "Go back to here": the step gone to, and the one to return to. */
  const excursion = ref<{ to: number; from: number } | null>(null)

  function show(which: typeof page.value): void {
    screen.workspace = 'journal'
    page.value = which
    selection.select(null)
  }

  watch(
    () => trail.current?.ref.id,
    (id) => (noteId.value = id ?? null),
  )
  watch(
    () => pages.soughtNotes,
    (query) => {
      if (query === null) return
      noteQuery.value = query
      pages.soughtNotes = null
      show('notes')
    },
  )

  function open({ kind, id }: Ref): void {
    if (kind === 'note' && screen.workspace === 'journal') {
      trail.open({ kind, id })
      show('notes')
    } else if (kind === 'entry') {
      filter.value = {}
      entryId.value = sought.value = Number(id)
      show('log')
    } else if (kind === 'rule') {
      useRulesSearch().query = id
      useLibrary().open(null)
    } else if (kind === 'character')
      void pages.openIfPerson(id).then((isOne) => isOne || selection.select(id))
    else pages.open({ kind, id })
  }

  async function write(title: string): Promise<void> {
    const id = await send('note.create', { title })
    if (!id) return
    trail.open({ kind: 'note', id }, { isEditing: true })
    // A new note must not be hidden by an old search.
    noteQuery.value = ''
    show('notes')
  }

  async function correct({ id }: JournalEntry): Promise<void> {
    const call = await send('log.correction', { id })
    if (call) await useResolver().start(call)
  }

  async function goBackTo({ step }: JournalEntry): Promise<void> {
    const from = await send('log.goTo', { step })
    if (from !== undefined) excursion.value = { to: step, from: excursion.value?.from ?? from }
  }

  return {
    page,
    noteId,
    trail,
    noteQuery,
    filter,
    entryId,
    sought,
    excursion,
    open,
    write,
    correct,
    goBackTo,
  }
})
