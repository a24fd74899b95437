/** What earlier releases stored, one version at a time. Each list only grows. */
import type { Upgrade } from '../../core/records'
import { toSeconds } from '../../core/to-seconds'

interface SheetV1 {
  wounds?: { at: number }[]
  history?: { at: number }[]
  outUntil?: number | null
  restMinutes?: number
}

function countSeconds(v1: SheetV1): unknown {
  const { restMinutes: restSeconds, ...sheet } = toSeconds(v1, 'outUntil', 'restMinutes')
  return {
    ...sheet,
    restSeconds,
    wounds: v1.wounds?.map((wound) => toSeconds(wound, 'at')),
    history: v1.history?.map((change) => toSeconds(change, 'at')),
  }
}

export const sheetUpgrades: Upgrade[] = [countSeconds]
