import { intervalOf } from '../model/clock'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { knackPower } from '../model/knacks'

export const SURGE = { source: 'Adrenaline Surge', value: 1 }

const surgesUsed = (table: Table, { sheet: { surges } }: Character): number =>
  surges.interval === intervalOf(table) ? surges.used : 0

export const canSurge = (table: Table, who: Character): boolean =>
  surgesUsed(table, who) < knackPower(who.sheet, 'Adrenaline Surge') &&
  !turnOf(table, who)?.hasSurged

export function spendSurge(table: Table, who: Character): void {
  who.sheet.surges = { interval: intervalOf(table), used: surgesUsed(table, who) + 1 }
  const turn = turnOf(table, who)
  if (turn) turn.hasSurged = true
}
