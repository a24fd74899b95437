import type { Sheet } from '../model/game'
import { recorded } from './strength'

/** A change to someone's strength that the clock brings. */
export interface Due {
  at: number
  reason: string
  apply(): void
}

export const times = (amount: number): number[] =>
  Array.from({ length: Math.max(0, amount) }, (_, index) => index + 1)

/** Earliest first, so that the history reads in order. */
export function applyDues(sheet: Sheet, dues: Due[]): void {
  for (const { at, reason, apply } of dues.toSorted((one, other) => one.at - other.at)) {
    recorded(sheet, at, reason, apply)
  }
}
