import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'
import type { PrintKind } from '@shared/contract/paper'

export interface PrintRequest {
  kind: PrintKind
  /** Without these, the usual ones are ticked. */
  ids?: string[]
  /** For what is the GM's own page. */
  hasSecrets?: boolean
}

const targets: (() => PrintRequest)[] = []

/** While the calling component lives, Print in the menu starts on this. The newest goes first. */
export function usePrintTarget(target: () => PrintRequest): void {
  targets.push(target)
  onScopeDispose(() => targets.splice(targets.indexOf(target), 1))
}

/** Opens the print dialog from anywhere on the screen. */
export const usePrinting = defineStore('printing', () => {
  const wish = shallowRef<PrintRequest | null>(null)
  return {
    wish,
    open: (kind: PrintKind, ids?: string[]) => void (wish.value = { kind, ids }),
    openOnWhatIsShown: (kind: PrintKind) => void (wish.value ??= targets.at(-1)?.() ?? { kind }),
    openForGm: (kind: PrintKind) => void (wish.value = { kind, hasSecrets: true }),
    close: () => void (wish.value = null),
  }
})
