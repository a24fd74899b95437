import type { RandomTable, TableRow } from '@shared/road/random-tables'
import { folded } from '@shared/words'
import { roll } from '../ask'
import { WATCHES } from '../calendar/watches'
import { throwDice } from '../dice/evaluate'
import { parsed } from '../dice/parse'
import { diceCount } from '../dice/typed'
import type { Procedure } from '../procedure'
import type { Sighting, Wilds } from '../travel'

/** A total that no row covers takes the nearest. */
export function rowAt({ rows }: RandomTable, total: number): TableRow {
  const gap = ({ from, to }: TableRow): number => Math.max(0, from - total, total - to)
  return rows.reduce((nearest, row) => (gap(row) < gap(nearest) ? row : nearest))
}

const AMOUNT = /^([1-9]?\d?d[1-9]\d{0,2}(?:\s*[+*×x−-]\s*\d{1,4})*|\d{1,6})\s+(.+)/is

function* amountOf(written: string, die?: number): Procedure<number> {
  if (/^\d+$/.test(written)) return Number(written)
  const dice = written.replace(/[×x]/gi, '*').replaceAll('−', '-')
  if (die !== undefined && diceCount(parsed(dice)) === 1) {
    return throwDice(parsed(dice), (sides) => Math.ceil((die * Number(sides)) / 6)).result
  }
  return (yield* roll({ key: 'amount', label: 'How many', dice, gm: true })).total
}

/** Settles a row's number and finds its creature. A D6 already thrown may serve for a lone die. */
export function* sightingOf(
  { creatureIn }: Pick<Wilds, 'creatureIn'>,
  text: string,
  die?: number,
): Procedure<Sighting> {
  const [, written, words = text] = AMOUNT.exec(text) ?? []
  const count = written ? Math.max(1, yield* amountOf(written, die)) : 1
  const name = creatureIn(words)
  const foes = name ? { name, count } : null
  if (!written) return { text, foes }
  const isOnlyAName = name !== undefined && words.split(' ').length === name.split(' ').length
  return { text: `${count} ${count === 1 && isOnlyAName ? name.toLowerCase() : words}`, foes }
}

export function* rollRow(table: RandomTable): Procedure<TableRow> {
  const { total } = yield* roll({ key: 'row', label: table.name, dice: table.dice, gm: true })
  return rowAt(table, total)
}

export function* rollOn(wilds: Pick<Wilds, 'creatureIn'>, table: RandomTable): Procedure<Sighting> {
  return yield* sightingOf(wilds, (yield* rollRow(table)).text)
}

/** The watch that a row names, or else one by the dice. */
export function* watchFor({ when }: TableRow, watchWord: string): Procedure<number> {
  const named = WATCHES.map(folded).indexOf(folded(when))
  if (named >= 0) return named
  const label = `In which ${watchWord}`
  return (yield* roll({ key: 'watch', label, dice: '1D4', gm: true })).total - 1
}
