import { nextTick, ref, watch } from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { StoryView } from '@shared/contract/journal'
import { useView } from '../api/use-view'
import { useJournal } from './journal-store'

const NEAR_EDGE_PX = 400
const AT_END_PX = 30

export interface StoryWindow {
  story: ComputedRef<StoryView | undefined>
  onScroll(): void
  toLatest(): void
}

/**
 * Only a few screenfuls of the log are ever on the page. Near either edge they are swapped for
 * those around the row in view, which is held still meanwhile. Rows have a `data-entry`.
 */
export function useStoryWindow(scroller: Readonly<Ref<HTMLElement | null>>): StoryWindow {
  const journal = useJournal()
  const around = ref(journal.sought)
  const story = useView('log.story', () => ({ filter: journal.filter, around: around.value }))
  let followsEnd = around.value === null

  const topOf = (element: Element): number => element.getBoundingClientRect().top
  const below = (box: HTMLElement): number => box.scrollHeight - box.scrollTop - box.clientHeight
  const rowInView = (box: HTMLElement): HTMLElement | undefined =>
    [...box.querySelectorAll<HTMLElement>('[data-entry]')].find((row) => topOf(row) >= topOf(box))

  function onScroll(): void {
    const box = scroller.value
    if (!box || !story.value || journal.sought !== null) return
    const { hasEarlier, hasLater } = story.value
    followsEnd = !hasLater && below(box) < AT_END_PX
    const wantsMore =
      (hasEarlier && box.scrollTop < NEAR_EDGE_PX) || (hasLater && below(box) < NEAR_EDGE_PX)
    const row = wantsMore && rowInView(box)
    if (followsEnd) around.value = null
    else if (row) around.value = Number(row.dataset.entry)
  }

  async function keepPlace(): Promise<void> {
    const held = scroller.value && rowInView(scroller.value)
    const heldAt = held ? topOf(held) : 0
    await nextTick()
    const box = scroller.value
    if (!box) return
    const sought = box.querySelector<HTMLElement>(`[data-entry="${journal.sought}"] .words`)
    if (sought) {
      sought.focus({ preventScroll: true })
      sought.scrollIntoView({ block: 'center' })
      journal.sought = null
    } else if (followsEnd) box.scrollTop = box.scrollHeight
    else if (held?.isConnected) box.scrollTop += topOf(held) - heldAt
  }

  watch(story, keepPlace, { immediate: true })
  watch(
    () => journal.sought,
    (id) => {
      if (id === null) return
      followsEnd = false
      if (around.value === id) void keepPlace()
      around.value = id
    },
  )

  // A row of filters or a banner takes room from the log, whose end should stay in view.
  watch(scroller, (box, _before, onCleanup) => {
    if (!box) return
    const observer = new ResizeObserver(() => followsEnd && (box.scrollTop = box.scrollHeight))
    observer.observe(box)
    onCleanup(() => observer.disconnect())
  })

  function toLatest(): void {
    followsEnd = true
    around.value = null
  }

  return { story, onScroll, toLatest }
}
