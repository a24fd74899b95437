import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Place } from '@shared/contract/journal'
import type { JournalEntry, LogFilter } from '@shared/journal'
import { send } from '../api/bridge'
import { useHandouts } from '../handouts/handouts-store'
import { useRulesSearch } from '../rules/search-store'
import { remembered } from '../stores/remembered'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

/** Where the GM is in the journal, and the way to anything that a link or a search names. */
export const useJournal = defineStore('journal', () => {
  const screen = useScreen()
  const selection = useSelection()
  const page = remembered<'log' | 'notes'>('journal page', 'log')
  const noteId = remembered<string | null>('note', null)
  const isEditingNote = ref(false)
  /** What has been typed in the open note, for its preview. */
  const noteDraft = ref<string | null>(null)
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

  function open({ kind, id }: Place): void {
    if (kind === 'note') {
      noteId.value = id
      isEditingNote.value = false
      show('notes')
    } else if (kind === 'entry') {
      filter.value = {}
      entryId.value = sought.value = Number(id)
      show('log')
    } else if (kind === 'rule') {
      useRulesSearch().query = id
      screen.workspace = 'rules'
    } else if (kind === 'handout') {
      useHandouts().open(id)
      selection.select(null)
      screen.workspace = 'handouts'
    } else if (kind === 'scene') {
      void send('scene.use', { scene: id })
      screen.workspace = 'battle'
    } else selection.select(id)
  }

  async function write(title: string): Promise<void> {
    const id = await send('note.create', { title })
    if (!id) return
    open({ kind: 'note', id })
    isEditingNote.value = true
  }

  /** A link that leads nowhere yet starts the note that it names. */
  async function follow(name: string): Promise<void> {
    const place = await send('note.follow', { name })
    if (place) open(place)
    else if (place === null) await write(name)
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
    isEditingNote,
    noteDraft,
    filter,
    entryId,
    sought,
    excursion,
    open,
    write,
    follow,
    correct,
    goBackTo,
  }
})
