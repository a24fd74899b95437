import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Input } from '@shared/contract'
import { send } from '../api/bridge'

/** Opens the import and export dialogs from anywhere on the screen. */
export const useImporting = defineStore('importing', () => {
  const dialog = ref<'import' | 'export' | null>(null)
  /** With none, the import dialog asks for some. */
  const inputs = shallowRef<Input<'import.read'>>()
  /** The GM came from the party's tab, so a table of creatures is taken to be the party. */
  const isForParty = ref(false)

  function offer(given?: Input<'import.read'>): void {
    inputs.value = given
    dialog.value = 'import'
  }

  return {
    dialog,
    inputs,
    isForParty,
    offer,
    offerForParty(): void {
      isForParty.value = true
      offer()
    },
    /** From the system's file dialog straight to the preview. */
    async choose({ isFolder = false } = {}): Promise<void> {
      const paths = await send('import.choose', { isFolder })
      if (paths?.length) offer({ paths })
    },
    close(): void {
      dialog.value = null
      isForParty.value = false
    },
  }
})
