/** The dice that a table is rolled on, checked against its rows. */
import { distributionOf, TooMuchWork } from '@main/rules/core/dice/distribution'
import { parseDice } from '@main/rules/core/dice/parse'
import { refuse } from '@shared/refusal'
import { randomTableSchema } from '@shared/road/random-tables'
import { diceFor } from '@shared/roll-ranges'
import type { RollRange } from '@shared/roll-ranges'
import { numeral } from '@shared/words'
import { quoted } from '../core/text'

const MOST_ROLLS_NAMED = 12

function totalsOf(dice: string): number[] {
  try {
    return [...distributionOf(parseDice(dice)).keys()].sort((a, b) => a - b)
  } catch (error) {
    if (error instanceof TooMuchWork) return []
    throw error
  }
}

/** A d66 is two dice read as tens and units, and so on for d88 and d666, unless it has a row for 1. */
function asDigits(dice: string, rows: RollRange[]): string {
  const [, digits = '', sides] = /^1?d(([468])\2{1,2})$/i.exec(dice) ?? []
  if (!sides || rows.some(({ to }) => to < 10 ** (digits.length - 1))) return dice
  return ['*100', '*10', '']
    .slice(-digits.length)
    .map((place) => `1d${sides}${place}`)
    .join('+')
}

const some = (rolls: string[]): string =>
  rolls.slice(0, MOST_ROLLS_NAMED).join(', ') + (rolls.length > MOST_ROLLS_NAMED ? '…' : '')

const spanOf = (from: number, to: number): string =>
  [...new Set([from, to])].map(numeral).join(' to ')

/** Closes the rows' open ends at what the dice can show. */
export function settleDice(
  rows: RollRange[],
  stated?: string,
): { dice: string; warnings: string[] } {
  const dice = asDigits(stated ?? diceFor(rows), rows)
  if (!randomTableSchema.shape.dice.safeParse(dice).success)
    refuse(`The dice ${quoted(dice)} are too long for a table.`)
  const totals = totalsOf(dice)
  for (const row of rows) {
    if (row.to === Infinity) row.to = Math.max(row.from, totals.at(-1) ?? row.from)
    if (row.from === -Infinity) row.from = Math.min(row.to, totals[0] ?? row.to)
  }
  const ordered = rows.toSorted((a, b) => a.from - b.from)
  let at = 0
  const gaps = totals.filter((total) => {
    while ((ordered[at]?.to ?? total) < total) at++
    return total < (ordered[at]?.from ?? Infinity)
  })
  const [lowest = 0, highest = 0] = [ordered[0]?.from, ordered.at(-1)?.to]
  const [least = lowest, most = highest] = [totals[0], totals.at(-1)]
  const beyond = [
    lowest < least && spanOf(lowest, Math.min(highest, least - 1)),
    highest > most && spanOf(Math.max(lowest, most + 1), highest),
  ].filter((span) => span !== false)
  const warnings = [
    !stated && !/^1d\d+$/.test(dice) && `It names no dice, so ${dice} was chosen to fit its rows.`,
    gaps.length > 0 && `No row is for these rolls of ${dice}: ${some(gaps.map(numeral))}.`,
    beyond.length > 0 && `${beyond.join(' and ')} cannot come up on ${dice} without a modifier.`,
  ]
  return { dice, warnings: warnings.filter((warning) => warning !== false) }
}
