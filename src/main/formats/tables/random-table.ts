/** A sheet as a random table: ranges, weights or a plain list, with or without headings. */
import { distributionOf, TooMuchWork } from '@main/rules/core/dice/distribution'
import { parseDice } from '@main/rules/core/dice/parse'
import { columnLetter } from '@shared/column-letter'
import { tableRowSchema } from '@shared/road/random-tables'
import type { TableRow } from '@shared/road/random-tables'
import { D66, diceFor, readRange } from '@shared/roll-ranges'
import { refuse } from '@shared/refusal'
import { capitalised, numeral, readNumber } from '@shared/words'
import { checkCount, LIMITS } from '../core/limits'
import { filled, isComment } from '../sheets/sheet'
import type { Row, Sheet } from '../sheets/sheet'
import { quoted } from '../core/text'

const DICE = /(?<![\p{L}\d])\d*d(?:\d+|%)(?:\s?[+−-]\s?(?:\d*d)?\d+)*(?![\p{L}\d])/iu
const HEADINGS = {
  roll: new RegExp(`^(rolls?|range|die|dice|from|min|low)\\b|^${DICE.source}( rolls?)?$`, 'iu'),
  to: /^(to|max|high)$/i,
  weight: /^(weight|chance|odds)$/i,
  when: /^(when|watch|interval)$/i,
  text: /^(results?|text|entry|encounters?|events?|outcomes?|name)$/i,
}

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

/** The column in which most rows have a range, if there is one. */
function rangeColumn(rows: Row[]): number {
  const sample = rows.slice(0, 200)
  const hasRanges = (index: number): boolean =>
    sample.filter((row) => readRange(row.cells[index] ?? '') && filled(row).length > 1).length *
      3 >=
    sample.length
  return sample.at(-1)?.cells.findIndex((_, index) => hasRanges(index)) ?? -1
}

const isHeadings = ({ cells }: Row): boolean =>
  !cells.some(readRange) &&
  cells.some((cell) => Object.values(HEADINGS).some((heading) => heading.test(cell)))

/** Whether a heading says that it is rolled on, or else whether it has ranges at all. */
export function signsOfRolls({ rows }: Sheet): 'headed' | 'ranges' | undefined {
  const cells = rows
    .slice(0, 5)
    .filter((row) => !row.cells.some(readRange))
    .flatMap(filled)
  if (cells.some((cell) => HEADINGS.roll.test(cell))) return 'headed'
  return rangeColumn(rows) >= 0 ? 'ranges' : undefined
}

function totalsOf(dice: string): number[] {
  try {
    return [...distributionOf(parseDice(dice)).keys()].sort((a, b) => a - b)
  } catch (error) {
    if (error instanceof TooMuchWork) return []
    throw error
  }
}

/** Settles the dice, and says where they and the rows do not meet. */
function withDice(table: Omit<ReadTable, 'dice'>, stated: string | undefined): ReadTable {
  const named = stated ?? diceFor(table.rows)
  const lastRoll = Math.max(...table.rows.map(({ to }) => to))
  const isTwoDigits =
    /^1?d66$/i.test(named) && lastRoll <= 66 && table.rows.every(({ from }) => from >= 11)
  const dice = isTwoDigits ? D66 : named
  if (!stated && !/^1d\d+$/.test(dice))
    table.warnings.push(`It names no dice, so ${dice} was chosen to fit its rows.`)
  const totals = totalsOf(dice)
  for (const row of table.rows)
    if (row.to === Infinity) row.to = Math.max(row.from, totals.at(-1) ?? 0)
  const gaps = totals.filter(
    (total) => !table.rows.some(({ from, to }) => total >= from && total <= to),
  )
  const some = gaps.slice(0, 12).map(numeral).join(', ') + (gaps.length > 12 ? '…' : '')
  if (gaps.length > 0) table.warnings.push(`No row is for these rolls of ${dice}: ${some}.`)
  const beyond = table.rows.find(
    ({ from, to }) => to < (totals[0] ?? to) || from > (totals.at(-1) ?? from),
  )
  if (beyond)
    table.warnings.push(
      `${capitalised(beyond.place)} cannot be rolled on ${dice} without a modifier.`,
    )
  return { ...table, dice }
}

/** A lone “# Fens” at the top is the title. */
const isRemark = (row: Row, { rows: [first, second] }: Sheet): boolean =>
  isComment(row) && (row !== first || (second !== undefined && isComment(second)))

function partsOf(sheet: Sheet): { top: Row[]; body: Row[]; at: Columns } {
  const rows = sheet.rows.filter((row) => !isRemark(row, sheet))
  const headingsAt = rows
    .slice(0, 5)
    .findIndex((row) => isHeadings(row) && (filled(row).length > 1 || row === rows[0]))
  const headings = rows[headingsAt]?.cells ?? []
  const under = (heading: RegExp): number => headings.findIndex((cell) => heading.test(cell))
  const weight = under(HEADINGS.roll) < 0 ? under(HEADINGS.weight) : -1
  const isSplit = headings.filter(Boolean).length > 1 && under(HEADINGS.roll) >= 0
  const roll = isSplit ? under(HEADINGS.roll) : weight >= 0 ? -1 : rangeColumn(rows)
  const first =
    isSplit || roll < 0
      ? headingsAt + 1
      : rows.findIndex(({ cells }) => /^[-−]?\d(?!\d*d\d)/i.test(cells[roll] ?? ''))
  const at = {
    roll,
    weight,
    to: under(HEADINGS.to),
    when: under(HEADINGS.when),
    text: under(HEADINGS.text),
  }
  return { top: rows.slice(0, first), body: rows.slice(first), at }
}

/** One row as it follows the good ones before it, or else what is wrong with it. */
function rowOf({ place, cells }: Row, at: Columns, before: ReadTable['rows']): TableRow | string {
  const cell = (index: number): string => cells[index] ?? ''
  const column = columnLetter(Math.max(at.roll, at.weight, 0))
  const where = capitalised(place.startsWith('row') ? `${place}, column ${column}` : place)

  const written = [cell(at.roll), cell(at.to)].filter(Boolean).join('-')
  if (/^\d{4}-\d\d-\d\d$|^\d+-[a-z]{3}$/i.test(written))
    return `${where}: a spreadsheet has made the range into the date ${written}. Format the column as text and type it again.`
  const share = at.weight < 0 ? 1 : (readNumber(cell(at.weight).replace(/ ?%$/, '')) ?? NaN)
  if (!(share >= 1 && Number.isInteger(share)))
    return `${where}: a weight is a whole number from 1, not ${quoted(cell(at.weight))}.`

  const next = (before.at(-1)?.to ?? 0) + 1
  const range = at.roll < 0 ? { from: next, to: next + share - 1 } : readRange(written)
  // A ten-sided die shows 10 as 0.
  if (range?.to === 0 && next > 1) Object.assign(range, { from: range.from || 10, to: 10 })
  if (!range || range.to < range.from)
    return `${where}: ${quoted(written)} is not a roll such as 4 or 3-5.`
  const clash = at.roll >= 0 && before.find(({ from, to }) => from <= range.to && to >= range.from)
  if (clash) return `${where}: ${quoted(written)} overlaps ${clash.place}.`

  const others = cells.filter(
    (each, index) =>
      each !== cell(at.text) && ![at.roll, at.to, at.weight, at.when].includes(index),
  )
  const result = {
    text: [cell(at.text), ...others].filter(Boolean).join(' — '),
    when: cell(at.when),
  }
  return tableRowSchema.safeParse({ from: 1, to: 1, ...result }).success
    ? { ...range, ...result }
    : `${capitalised(place)} has ${result.text ? 'too long a' : 'no'} result.`
}

export function readRandomTable(sheet: Sheet, chosenDice?: string): ReadTable {
  const { top, body, at } = partsOf(sheet)
  checkCount('rows for one random table', body.length, LIMITS.tableRows)
  const rows: ReadTable['rows'] = []
  const problems = new Map<string, string>()
  for (const row of body) {
    const read = rowOf(row, at, rows)
    if (typeof read === 'string') problems.set(row.place, read)
    else rows.push({ ...read, place: row.place })
  }
  if (rows.length === 0) refuse([...problems.values()][0] ?? 'It has no rows.')

  const title = top.find((row) => filled(row).length === 1 && !isHeadings(row))?.cells.find(Boolean)
  const name = title
    ?.replace(DICE, '')
    .replace(/\(\s*\)/, '')
    .replace(/^[#\s]+|[\s:]+$/g, '')
  const stated =
    chosenDice?.trim() || sheet.dice || DICE.exec(top.flatMap(filled).join('\n'))?.[0].toLowerCase()
  const warnings = sheet.rows
    .filter((row) => isRemark(row, sheet))
    .map(({ place }) => `${capitalised(place)} is a comment, and was left out.`)
  return withDice({ name: name || sheet.name, rows, problems, warnings }, stated)
}
