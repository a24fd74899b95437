import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { PrintKind } from '@shared/contract/paper'

export interface PrintRequest {
  kind: PrintKind
  /** Without these, the usual ones are ticked. */
  ids?: string[]
  /** For what is the GM's own page. */
  hasSecrets?: boolean
}

/** Opens the print dialog from anywhere on the screen. */
export const usePrinting = defineStore('printing', () => {
  const wish = shallowRef<PrintRequest | null>(null)
  return {
    wish,
    open: (kind: PrintKind, ids?: string[]) => void (wish.value = { kind, ids }),
    openForGm: (kind: PrintKind) => void (wish.value = { kind, hasSecrets: true }),
    close: () => void (wish.value = null),
  }
})
