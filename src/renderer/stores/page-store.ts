import { defineStore } from 'pinia'
import { computed, markRaw, ref, watch } from 'vue'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { pageTrail } from './page-trail'
import type { PageTrail } from './page-trail'
import { remembered } from './remembered'
import { useResolver } from './resolver-store'
import { useScreen } from './screen-store'

/** The page that stands beside the workspace. `open` takes any record's `Ref`. */
export const usePages = defineStore('pages', () => {
  const screen = useScreen()
  const resolver = useResolver()
  const fight = useView('fight.view')
  const shown = remembered<Ref | null>('page', null)
  const pinned = remembered<Ref[]>('pinned pages', [])
  const trail = markRaw(pageTrail(shown.value))
  const isOpen = ref(shown.value !== null)
  /** Set it, and the Journal lists the notes that it finds: a `#tag`, or with nothing all of them. */
  const soughtNotes = ref<string | null>(null)

  const current = computed(() => (isOpen.value && trail.current?.ref) || null)
  const isPinned = (page: Ref): boolean => pinned.value.some((each) => sameRef(each, page))

  const open: PageTrail['open'] = (page, options) => {
    trail.open(page, options)
    isOpen.value = true
  }

  /** Any other character is better shown by their stat block. */
  async function openIfPerson(id: string): Promise<boolean> {
    const person = await send('person.view', { id })
    if (person) open({ kind: 'character', id })
    return Boolean(person)
  }

  function close(): void {
    isOpen.value = trail.isEditing = false
  }

  function pin(page: Ref, isWanted: boolean): void {
    const others = pinned.value.filter((each) => !sameRef(each, page))
    pinned.value = isWanted ? [...others, page] : others
  }

  async function openFirstPage(): Promise<void> {
    const first = await send('campaign.firstPage')
    if (!first) return
    pin(first, true)
    open(first)
  }

  // A campaign has no workspace until it has once been opened.
  if (screen.workspace === null) void openFirstPage()
  watch(current, (page) => (shown.value = page))
  // An action leads on to the page that it made or came to.
  watch(
    () => resolver.made,
    (made) => {
      if (made?.kind === 'character') void openIfPerson(made.id)
      else if (made && made.kind !== 'overland') open(made)
    },
  )
  // A page goes along between the road and the map. Elsewhere only a pinned one keeps its place,
  // unless it would hide the list of handouts, or the session and its export.
  watch(
    () => screen.workspace,
    (workspace) => {
      const isInPlay = workspace === 'road' || workspace === 'battle'
      const needsSide = workspace === 'journal' || workspace === 'handouts'
      if (!isInPlay && current.value && (needsSide || !isPinned(current.value))) close()
    },
    { flush: 'sync' },
  )
  // A room makes way for the fighters' actions, and is back for the loot.
  let roomSetAside: Ref | null = null
  watch(
    () => Boolean(fight.value?.heading),
    (isFighting) => {
      const [page, room] = [current.value, roomSetAside]
      const isInTheWay = page?.kind === 'room' && !isPinned(page) && !trail.isEditing
      roomSetAside = isFighting && isInTheWay ? page : null
      if (roomSetAside) close()
      else if (room && !page && screen.workspace === 'battle') open(room)
    },
  )

  return {
    trail,
    current,
    pinned,
    soughtNotes,
    open,
    openIfPerson,
    close,
    pin,
    isPinned,
  }
})
