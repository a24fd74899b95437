import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { StackAddress } from '@shared/blocks'
import { useScreen } from './screen-store'

/** Which kind of content the Rules workspace shows, and what is open for editing. */
export const useLibrary = defineStore('library', () => {
  const screen = useScreen()
  /** Null for the quick reference. */
  const kind = ref<string | null>(null)
  const entryId = ref<string | null>(null)
  /** A stack of gear, which is edited in a dialog over whatever is in front. */
  const stack = ref<StackAddress | null>(null)

  function open(wanted: string | null, id: string | null = null): void {
    kind.value = wanted
    entryId.value = id
    screen.workspace = 'rules'
  }

  return { kind, entryId, stack, open }
})
