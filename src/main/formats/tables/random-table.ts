/** A sheet as a random table: ranges, weights or a plain list, with or without headings. */
import { columnLetter } from '@shared/column-letter'
import { refuse } from '@shared/refusal'
import { tableRowSchema } from '@shared/road/random-tables'
import type { TableRow } from '@shared/road/random-tables'
import { readRolls } from '@shared/roll-ranges'
import type { RollRange } from '@shared/roll-ranges'
import { capitalised, count, readNumber } from '@shared/words'
import { checkCount, LIMITS } from '../core/limits'
import { quoted } from '../core/text'
import { filled, isComment } from '../sheets/sheet'
import type { Row, Sheet } from '../sheets/sheet'
import { rangesBehindDate } from './dates'
import { DICE, HEADINGS, isHeadings } from './headings'
import { settleDice } from './table-dice'

/** The column of each heading, or −1. */
type Columns = Record<keyof typeof HEADINGS, number>

export interface ReadTable {
  name: string
  dice: string
  rows: (TableRow & { place: string })[]
  /** By the place of the row that each leaves out. */
  problems: Map<string, string>
  warnings: string[]
}

/** A weapon has a range too, and a letter is from someone. */
const SAYS_ROLL = /^(rolls?|die|dice)\b/i

const isRoll = (cell = ''): boolean => Boolean(readRolls(cell) ?? rangesBehindDate(cell))

/** The column in which many rows have a roll, if there is one. */
function rollColumn(rows: Row[]): number {
  const sample = rows.slice(0, 200)
  const hasRolls = (index: number): boolean =>
    sample.filter((row) => readRolls(row.cells[index] ?? '') && filled(row).length > 1).length *
      3 >=
    sample.length
  return (
    sample
      .findLast((row) => filled(row).length > 1)
      ?.cells.findIndex((_, index) => hasRolls(index)) ?? -1
  )
}

/** A lone “# Fens” at the top is the title. */
const isRemark = (row: Row, { rows: [first, second] }: Sheet): boolean =>
  isComment(row) && (row !== first || (second !== undefined && isComment(second)))

function partsOf(sheet: Sheet): { top: Row[]; headings?: Row; body: Row[]; at: Columns } {
  const rows = sheet.rows.filter((row) => !isRemark(row, sheet))
  const headingsAt = rows
    .slice(0, 5)
    .findIndex((row) => isHeadings(row) && (filled(row).length > 1 || row === rows[0]))
  const headings = rows[headingsAt]
  const under = (heading: RegExp): number =>
    headings?.cells.findIndex((cell) => heading.test(cell)) ?? -1
  const weight = under(HEADINGS.roll) < 0 ? under(HEADINGS.weight) : -1
  const isSplit = !!headings && filled(headings).length > 1 && under(HEADINGS.roll) >= 0
  const roll = isSplit ? under(HEADINGS.roll) : weight >= 0 ? -1 : rollColumn(rows)
  const first =
    isSplit || roll < 0 ? headingsAt + 1 : rows.findIndex(({ cells }) => isRoll(cells[roll]))
  const [to = -1, when = -1, text = -1] = [HEADINGS.to, HEADINGS.when, HEADINGS.text].map(under)
  return {
    top: rows.slice(0, first),
    headings,
    body: rows.slice(first),
    at: { roll, weight, to, when, text },
  }
}

/**
 * What marks a sheet as a random table: a heading that says so, or else its rolls. Rows that are
 * only numbered, under other headings, are a list of something else.
 */
export function signsOfRolls(sheet: Sheet): 'headed' | 'rolls' | undefined {
  if (sheet.holds === 'table' || sheet.dice) return 'headed'
  const { top, headings, body, at } = partsOf(sheet)
  const saysResult = headings?.cells.some(
    (cell) => HEADINGS.text.test(cell) && !/^name$/i.test(cell),
  )
  if (at.weight >= 0) return saysResult ? 'headed' : undefined
  const cells = body.slice(0, 200).map(({ cells }) => cells[at.roll] ?? '')
  if (!cells.some(isRoll))
    return headings && DICE.test(filled(headings).join()) ? 'headed' : undefined
  if (top.flatMap(filled).some((cell) => SAYS_ROLL.test(cell) || DICE.test(cell))) return 'headed'
  const rolls = cells.flatMap((cell) => readRolls(cell) ?? [])
  const starts = rolls.map(({ from }) => from).filter((from) => from !== 0)
  const isRun =
    (starts[0] ?? 0) <= 11 && starts.every((from, at) => at === 0 || from > (starts[at - 1] ?? 0))
  const isUnheaded =
    top.every((row) => filled(row).length === 1) && body.every((row) => filled(row).length <= 2)
  const hasSpans = at.to >= 0 || rolls.some(({ from, to }) => to > from)
  const isRollAndResult = saysResult && headings && filled(headings).length === 2
  return isRun && (hasSpans || isUnheaded || isRollAndResult) ? 'rolls' : undefined
}

/** Gathers the rows that are sound, and what is wrong with the others. */
class TableReader {
  readonly rows: ReadTable['rows'] = []
  readonly problems = new Map<string, string>()
  dates = 0
  /** What the last line of cells became. */
  private latest: TableRow[] = []

  constructor(private readonly at: Columns) {}

  add(row: Row): void {
    const { place, cells, merged = [] } = row
    const { roll, to, weight, when, text } = this.at
    const own = (index: number): string => cells[index] ?? ''
    const goesOn = roll >= 0 && this.latest.length > 0 && (!own(roll) || merged.includes(roll))
    const others = cells.filter(
      (each, index) => each !== own(text) && ![roll, to, weight, when].includes(index),
    )
    const words = [own(text), ...others].filter(Boolean).join(' — ')
    const result = goesOn
      ? { text: `${this.latest[0]?.text} ${words}`.trim(), when: this.latest[0]?.when ?? '' }
      : { text: words, when: own(when) }
    const ranges = goesOn ? [] : this.rangesOf(row)
    const isSound = tableRowSchema.safeParse({ from: 1, to: 1, ...result }).success
    if (typeof ranges === 'string' || !isSound) {
      const column =
        place.startsWith('row') && !place.includes('column')
          ? `, column ${columnLetter(Math.max(roll, weight, 0))}`
          : ''
      const fault =
        typeof ranges === 'string'
          ? `${column}: ${ranges}`
          : ` has ${words ? 'too long a' : 'no'} result`
      this.problems.set(place, `${capitalised(place)}${fault}.`)
      this.latest = []
    } else if (goesOn) for (const each of this.latest) Object.assign(each, result)
    else
      this.rows.push(
        ...((this.latest = ranges.map((range) => ({
          ...range,
          ...result,
          place,
        }))) as ReadTable['rows']),
      )
  }

  /** The rolls of a row as it follows the good ones before it, or else what is wrong with them. */
  private rangesOf({ cells }: Row): RollRange[] | string {
    const { roll, to, weight } = this.at
    const next = (this.rows.at(-1)?.to ?? 0) + 1
    if (roll < 0) {
      const given = cells[weight] ?? ''
      const share = weight < 0 ? 1 : (readNumber(given.replace(/ ?%$/, '')) ?? NaN)
      if (share >= 1 && share <= 1e6 && Number.isInteger(share))
        return [{ from: next, to: next + share - 1 }]
      return `a weight is a whole number from 1, not ${quoted(given)}`
    }
    const written = [cells[roll], cells[to]].filter(Boolean).join('-')
    const behindDate = rangesBehindDate(written)
    const typed = behindDate?.find(({ from }) => from === next || this.rows.length === 0)
    if (behindDate && !typed)
      return `a spreadsheet has made the range into the date ${written}. Format the column as text and type it again`
    if (typed) this.dates++
    const ranges = typed ? [typed] : (readRolls(written) ?? [])
    // A ten-sided die shows 10 as 0.
    for (const range of ranges)
      if (range.to === 0 && next > 1 && range.from >= 0)
        Object.assign(range, { from: range.from || 10, to: 10 })
    if (ranges.length === 0 || ranges.some(({ from, to }) => to < from))
      return `${quoted(written)} is not a roll such as 4 or 3-5`
    const clash = this.rows.find((row) =>
      ranges.some(({ from, to }) => row.from <= to && row.to >= from),
    )
    return clash ? `${quoted(written)} overlaps ${clash.place}` : ranges
  }
}

/** A line above the headings, without its dice. "d4 Find" is the headings themselves. */
function titleIn(top: Row[]): string | undefined {
  const lines = top.filter((row) => filled(row).length === 1 && !isHeadings(row)).flatMap(filled)
  return lines[0]
    ?.replace(DICE, '')
    .replace(/\(\s*(roll)?\s*\)/i, '')
    .replace(/^[#*\s:–—-]+|(?<![*\s:–—-])[*\s:–—-]+$/g, '')
}

export function readRandomTable(sheet: Sheet, chosenDice?: string): ReadTable {
  const { top, headings, body, at } = partsOf(sheet)
  checkCount('rows for one random table', body.length, LIMITS.tableRows)
  const reader = new TableReader(at)
  for (const row of body) reader.add(row)
  const { rows, problems, dates } = reader
  checkCount('rows for one random table', rows.length, LIMITS.tableRows)
  if (rows.length === 0) refuse([...problems.values()][0] ?? 'It has no rows.')

  const named = DICE.exec([headings?.cells[at.roll], ...top.flatMap(filled)].join('\n'))?.[0]
  const stated = chosenDice?.trim() || sheet.dice || named?.toLowerCase().replace('f', 'F')
  const { dice, warnings } = settleDice(rows, stated)
  if (dates > 0)
    warnings.push(
      `A spreadsheet had turned ${count(dates, 'range')} into dates, which Bothy turned back.`,
    )
  for (const { place } of sheet.rows.filter((row) => isRemark(row, sheet)))
    warnings.push(`${capitalised(place)} is a comment, and was left out.`)
  return { name: titleIn(top) || sheet.name, dice, rows, problems, warnings }
}
