/** Finding the table on a sheet: its headings, and the rows that are creatures. */
import type { Field } from '@main/rules/core/fields'
import { columnLetter } from '@shared/column-letter'
import { AS_NOTES, AS_DETAILS, LEFT_OUT } from '@shared/imports'
import { capitalised, folded, readNumber } from '@shared/words'
import { filled, isComment } from '@main/formats/sheets/sheet'
import type { Row, Sheet } from '@main/formats/sheets/sheet'
import { quoted } from '@main/formats/core/text'
import { DETAILS_HEADING } from './details'
import { headingMatcher, isProfileField } from './headings'
import type { Headed, Match } from './headings'

const DEEPEST_HEADING = 50

export interface Column<Of extends Headed = Field> {
  index: number
  heading: string
  /** A field's key, or one of the other uses. */
  use: string
  match?: Match<Of>
}

export interface Layout<Of extends Headed = Field> {
  columns: Column<Of>[]
  rows: Row[]
  /** How many cells the row of headings has. A longer line of text has a separator too many. */
  width: number
  warnings: string[]
}

/** Whether it fills a field of the rules' own, as opposed to a name or notes. */
export const isRuleColumn = ({ match }: Column): boolean =>
  match !== undefined && !isProfileField(match.field)

type Matcher = ReturnType<typeof headingMatcher>

/** A name counts for most, since no table of creatures can do without it. */
function scoreOf(cells: string[], match: Matcher): number {
  const keys = new Set(
    cells.flatMap((cell) => (cell && cell.length < 80 && match(cell)?.field.key) || []),
  )
  if (keys.has('name')) return keys.size + 2
  return keys.size > 1 ? keys.size : 0
}

/** Some keep a creature to a column, with the traits down the side. */
const turned = (rows: Row[]): Row[] =>
  Array.from({ length: Math.max(...rows.map(({ cells }) => cells.length)) }, (_, index) => ({
    place: `column ${columnLetter(index)}`,
    cells: rows.map(({ cells }) => cells[index] ?? ''),
  })).filter((row) => filled(row).length > 0)

function headed(all: Row[], match: Matcher): { above: Row[]; headings?: Row; below: Row[] } {
  const scores = all.slice(0, DEEPEST_HEADING).map(({ cells }) => scoreOf(cells, match))
  const best = Math.max(0, ...scores)
  const at = scores.indexOf(best)
  if (best === 0) return { above: [], below: all }
  const body = all.slice(at)
  if (best === 3 && body.length < 200) {
    const [side, ...below] = turned(body)
    if (side && below.length > 0 && scoreOf(side.cells, match) > 5)
      return { above: all.slice(0, at), headings: side, below }
  }
  return { above: all.slice(0, at), headings: body[0], below: body.slice(1) }
}

function isTotal(row: Row, others: Row[]): boolean {
  if (!filled(row).some((cell) => /^(grand )?(totals?|sum):?$/i.test(cell))) return false
  return row.cells.some((cell, index) => {
    const sum = others.reduce(
      (total, { cells }) => total + (readNumber(cells[index] ?? '') ?? 0),
      0,
    )
    return readNumber(cell) === sum
  })
}

/** Why a row under the headings is no creature, if it is not. */
function strayKind(
  row: Row,
  index: number,
  rows: Row[],
  headings: string[],
  name: number,
): string | undefined {
  const cells = filled(row)
  if (isComment(row)) return 'is a comment'
  if (cells.length > 1 && row.cells.every((cell, at) => !cell || folded(cell) === headings[at]))
    return 'repeats the headings'
  if (
    index === 0 &&
    name >= 0 &&
    (!row.cells[name] || row.merged?.includes(name)) &&
    !/\d/.test(cells.join())
  )
    return 'goes on with the headings'
  return index > 0 && index === rows.length - 1 && isTotal(row, rows.slice(0, -1))
    ? 'is a total'
    : undefined
}

/** `uses` are the GM's corrections, by column. */
export function layoutOf<Of extends Headed>(
  sheet: Sheet,
  fields: Of[],
  uses: Record<string, string> = {},
): Layout<Of> {
  const match = headingMatcher(fields)
  const { above, headings, below } = headed(sheet.rows, match)
  const titles = headings?.cells ?? []
  const widest = below.reduce((most, { cells }) => Math.max(most, cells.length), titles.length)

  const columns = Array.from({ length: widest }, (_, index): Column<Of> => {
    // A heading merged down over two rows is kept in the upper one.
    const upper = above.at(-1)?.cells[index] ?? ''
    const title = titles[index] || (match(upper) ? upper : '')
    const heading = title || `Column ${columnLetter(index)}`
    const chosen = uses[index]
    if (chosen !== undefined) {
      const field = fields.find(({ key }) => key === chosen)
      return {
        index,
        heading,
        use: field || chosen === LEFT_OUT ? chosen : AS_NOTES,
        match: field && { field, doubt: -1 },
      }
    }
    if (folded(title) === folded(DETAILS_HEADING)) return { index, heading, use: AS_DETAILS }
    const found = title ? match(title) : undefined
    return { index, heading, use: found?.field.key ?? AS_NOTES, match: found }
  }).filter(({ index }) => titles[index] || below.some(({ cells }) => cells[index]))

  const [name, ...otherNames] = columns
    .filter(({ use }) => use === 'name')
    .sort((a, b) => (a.match?.doubt ?? 0) - (b.match?.doubt ?? 0))
  for (const column of otherNames) Object.assign(column, { use: AS_NOTES, match: undefined })

  const leftOut = (row: Row, why: string): string =>
    `${capitalised(row.place)} (${quoted(filled(row).join(', '))}) ${why}, and was left out.`
  const warnings = above.map((row) => leftOut(row, 'is above the headings'))
  const foldedTitles = titles.map(folded)
  const rows = below.filter((row, index) => {
    const why = strayKind(row, index, below, foldedTitles, name?.index ?? -1)
    if (why) warnings.push(leftOut(row, why))
    return !why
  })
  return { columns, rows, width: headings && sheet.separator ? titles.length : Infinity, warnings }
}
