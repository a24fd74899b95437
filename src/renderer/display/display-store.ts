import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Input } from '@shared/contract'
import { isMap, showingOf } from '@shared/display/settings'
import type { DisplayStatus, Showing } from '@shared/display/settings'
import { messageOf } from '@shared/refusal'
import { ask, onNotice, send, succeeds } from '../api/bridge'
import { complain, inform } from '../api/messages'
import { cutTiles } from '../canvas/gm-images'
import { useResolver } from '../stores/resolver-store'

/** The player display, as the GM's window knows it. */
export const useDisplay = defineStore('display', () => {
  const status = shallowRef<DisplayStatus>()
  const isOpen = computed(() => status.value !== undefined && status.value.state !== 'closed')
  onNotice('display', (fresh) => (status.value = fresh))
  const thumbnail = shallowRef('')
  onNotice('displayThumbnail', (fresh) => (thumbnail.value = fresh))
  watch(isOpen, () => (thumbnail.value = ''))
  void send('display.status').then((first) => (status.value ??= first))

  // Only this window can cut tiles, and it may never have shown the picture itself.
  async function cutWhatIsAwaited(): Promise<void> {
    const picture = status.value?.uncut
    if (!picture) return
    await cutTiles(picture)
    await ask('display.refresh')
  }
  watch(
    () => status.value?.uncut?.hash,
    () => cutWhatIsAwaited().catch((error: unknown) => complain(messageOf(error))),
  )

  async function show(showing: Showing): Promise<void> {
    if (!(await succeeds('display.show', { showing }))) return
    if (status.value?.isBlack) inform('The display is blacked out. Press B to show it.')
    else if (status.value?.isFrozen) inform('The display is frozen. Press F to show it.')
  }

  const resolver = useResolver()
  watch(
    () => resolver.toShow,
    (named) => {
      const showing = named && showingOf(named)
      if (showing) void show(showing)
    },
  )

  /** The map to go back to, while something else is up. */
  const mapBehind = computed(
    () =>
      (isOpen.value && status.value && !isMap(status.value.showing) && status.value.lastMap) ||
      null,
  )

  return {
    status,
    thumbnail,
    mapBehind,
    isOpen,
    show,
    set: (change: Input<'display.set'>) => send('display.set', change),
    reframe: (change: Input<'display.reframe'>) => send('display.reframe', change),
    isShowing(wanted: Showing): boolean {
      const showing: Record<string, string> = status.value?.showing ?? {}
      return isOpen.value && Object.entries(wanted).every(([key, value]) => showing[key] === value)
    },
  }
})
