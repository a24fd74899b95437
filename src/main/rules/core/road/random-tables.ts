import type { RandomTable, TableRow } from '@shared/road/random-tables'
import { folded, listed, numeral } from '@shared/words'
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

export interface Lookups extends Pick<Wilds, 'creatureIn' | 'tableNamed'> {
  /** Hears of each row that is rolled. */
  onRow?(table: RandomTable, row: TableRow): void
}

const GROUP = String.raw`(?:[1-9]\d?)?d(?:[1-9]\d{0,2}|%)`
const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d{1,6}`

/** "2d6", "1d4 + 1", "1d10×1,000". */
const DICE = String.raw`${GROUP}(?:(?: ?[+*×x−-] ?|–)(?:${GROUP}|${NUMBER}))*`
const AMOUNT = new RegExp(String.raw`^(${DICE}|\d{1,6})\s+(.+)`, 'is')

/** Dice, a `[[link]]`, or "roll on the Treasure table", anywhere in a row. */
const ROLLED = new RegExp(
  [
    String.raw`(?<![\p{L}\d])(?<dice>${DICE})(?![\p{L}\d])`,
    String.raw`(?:roll on (?:the )?)?\[\[(?<link>[^[\]|#^]{1,120})[^[\]]{0,200}\]\](?: table)?`,
    String.raw`\broll (?:again |once |(?<twice>twice) |(?:a )?${GROUP} )?on (?:the )?(?<name>[^.,;:()[\]]{1,120}?)(?: table\b|(?=[.,;:)]|$))`,
  ].join('|'),
  'giu',
)

/** Tables may lead to each other in a ring. */
const MOST_TABLES_IN_ONE_ROLL = 20

function* amountOf(written: string, die?: number): Procedure<number> {
  if (/^\d+$/.test(written)) return Number(written)
  const dice = written.replace(/[×x]/gi, '*').replace(/[−–]/g, '-').replaceAll(',', '')
  if (die !== undefined && diceCount(parsed(dice)) === 1) {
    return throwDice(parsed(dice), (sides) => Math.ceil((die * Number(sides)) / 6)).result
  }
  return (yield* roll({ key: 'amount', label: 'How many', dice, gm: true })).total
}

/** Rolls whatever the words call for, from left to right, and keeps the first foes that it meets. */
function* settled(wilds: Lookups, words: string, visited: RandomTable[]): Procedure<Sighting> {
  let [text, copied] = ['', 0]
  let foes: Sighting['foes'] = null
  for (const { 0: whole, index, groups = {} } of words.matchAll(ROLLED)) {
    const { dice, link, name = link, twice } = groups
    const table = name ? (wilds.tableNamed(name) ?? wilds.tableNamed(`${name} table`)) : undefined
    const results = dice ? [numeral(Math.max(0, yield* amountOf(dice)))] : []
    for (let left = twice ? 2 : 1; table && left > 0; left--) {
      if (visited.push(table) > MOST_TABLES_IN_ONE_ROLL) break
      const met = yield* rollOn(wilds, table, visited)
      results.push(met.text.replace(/\.$/, ''))
      foes ??= met.foes
    }
    text += words.slice(copied, index) + (listed(results) || whole)
    copied = index + whole.length
  }
  return { text: text + words.slice(copied), foes }
}

/** Where a row has several numbers, each counts only what it stands before. */
function foesIn({ creatureIn }: Lookups, text: string): Sighting['foes'] {
  for (const part of text.split(/(?<![\w,.+−-])(?=\d+ )/)) {
    const [name, count] = [creatureIn(part), Number(/^\d+(?= )/.exec(part)?.[0] ?? 1)]
    if (name && count > 0) return { name, count }
  }
  return null
}

function* rowSettled(
  wilds: Lookups,
  row: string,
  visited: RandomTable[],
  die?: number,
): Procedure<Sighting> {
  const [, written, words = row] = AMOUNT.exec(row) ?? []
  const count = written ? Math.max(0, yield* amountOf(written, die)) : undefined
  const rest = yield* settled(wilds, words, visited)
  const text = count === undefined ? rest.text : `${count} ${rest.text}`
  const foes = rest.foes ?? foesIn(wilds, text)
  const isOnlyAName = count === 1 && words.split(' ').length === foes?.name.split(' ').length
  return { text: isOnlyAName && !rest.foes ? `1 ${foes?.name.toLowerCase()}` : text, foes }
}

/** Settles a row and finds its creature. A D6 already thrown may serve for a lone die at its start. */
export const sightingOf = (wilds: Lookups, row: string, die?: number): Procedure<Sighting> =>
  rowSettled(wilds, row, [], die)

export function* rollRow(table: RandomTable): Procedure<TableRow> {
  const { total } = yield* roll({ key: 'row', label: table.name, dice: table.dice, gm: true })
  return rowAt(table, total)
}

export function* rollOn(
  wilds: Lookups,
  table: RandomTable,
  visited: RandomTable[] = [],
): Procedure<Sighting> {
  const row = yield* rollRow(table)
  wilds.onRow?.(table, row)
  return yield* rowSettled(wilds, row.text, visited)
}

/** The watch that a row names, or else one by the dice. */
export function* watchFor({ when }: TableRow, watchWord: string): Procedure<number> {
  const named = WATCHES.map(folded).indexOf(folded(when))
  if (named >= 0) return named
  const label = `In which ${watchWord}`
  return (yield* roll({ key: 'watch', label, dice: '1D4', gm: true })).total - 1
}
