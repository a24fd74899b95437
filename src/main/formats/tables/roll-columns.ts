/** Tables whose rolls take more than one column. Each is rewritten as rolls beside results. */
import { columnLetter } from '@shared/column-letter'
import { readRolls } from '@shared/roll-ranges'
import { filled } from '../sheets/sheet'
import type { Row, Sheet } from '../sheets/sheet'
import { DICE, HEADINGS } from './headings'

const DEEPEST_HEADINGS = 5

interface Headed {
  above: Row[]
  headings: Row
  body: Row[]
}

const rewritten = (
  sheet: Sheet,
  { above, headings }: Headed,
  dice: string,
  rows: Row[],
): Sheet => ({
  ...sheet,
  holds: 'table',
  rows: [...above, { ...headings, cells: [dice, 'Result'] }, ...rows],
})

const isOneToSix = (cells: string[]): boolean => cells.join() === '1,2,3,4,5,6'

/** A d66 as a square: one die down the side, the other along the top. */
function fromSquare(sheet: Sheet, table: Headed): Sheet[] | undefined {
  const { headings, body } = table
  if (!isOneToSix(headings.cells.slice(1)) || !isOneToSix(body.map(({ cells }) => cells[0] ?? '')))
    return
  const rows = body.flatMap(({ place, cells: [tens, ...results] }) =>
    results.slice(0, 6).map((text, at) => ({
      place: `${place}, column ${columnLetter(at + 1)}`,
      cells: [`${tens}${at + 1}`, text],
    })),
  )
  return [rewritten(sheet, table, 'd66', rows)]
}

/** A d66 with a column for each die. The first is often written once for its six rows. */
function fromTensAndUnits(sheet: Sheet, table: Headed): Sheet[] | undefined {
  const isDie = (cell = ''): boolean => /\b1?d6\b|\bdie\b/i.test(cell)
  if (!isDie(table.headings.cells[0]) || !isDie(table.headings.cells[1])) return
  let tens = ''
  const rows = table.body.map(({ place, cells: [first, units = '', ...results] }) => {
    tens = first || tens
    const isRoll = /^[1-6]$/.test(tens) && readRolls(units)
    return { place, cells: [isRoll ? units.replace(/\d+/g, `${tens}$&`) : '?', ...results] }
  })
  const isSound = rows.every(({ cells }) => cells[0] !== '?')
  const repeats = new Set(table.body.map(({ cells }) => cells[0])).size < rows.length
  return isSound && repeats ? [rewritten(sheet, table, 'd66', rows)] : undefined
}

/** Its last roll, if a column's rolls run on from the lowest without a gap. A dash is no roll. */
function endOfRun(body: Row[], column: number): number | undefined {
  const rolls = body
    .map(({ cells }) => cells[column] ?? '')
    .filter((cell) => !/^[-–—]?$/.test(cell))
  const ranges = rolls.map((cell) => readRolls(cell)?.[0])
  const runsOn = ranges.every((range, at) =>
    at ? range?.from === (ranges[at - 1]?.to ?? NaN) + 1 : range && range.from <= 3,
  )
  return runsOn ? ranges.at(-1)?.to : undefined
}

/** "Forest | Marsh | Creature": a table for each column of rolls, sharing the results. */
function fromAlternatives(sheet: Sheet, table: Headed): Sheet[] | undefined {
  const { headings, body } = table
  const ends = headings.cells.map((heading, at) => (heading ? endOfRun(body, at) : undefined))
  const columns = ends.flatMap((end, at) =>
    end !== undefined && end === ends.find(Boolean) ? at : [],
  )
  const hasSpans = body.some(({ cells }) => columns.some((at) => /\d\D+\d/.test(cells[at] ?? '')))
  if (columns.length < 2 || !hasSpans || headings.cells.some((cell) => HEADINGS.to.test(cell)))
    return
  return columns.map((column) => {
    const heading = headings.cells[column] ?? ''
    const rows = body
      .filter(({ cells }) => readRolls(cells[column] ?? ''))
      .map(({ place, cells }) => ({
        place,
        cells: [cells[column] ?? '', ...cells.filter((_, at) => !columns.includes(at))],
      }))
    const title = table.above.flatMap(filled)[0] ?? sheet.name
    const [name, part] = [title, heading].map((words) =>
      words.replace(DICE, '').replace(/[()#]/g, '').trim(),
    )
    const dice = DICE.exec(`${heading}\n${title}`)?.[0] ?? 'Roll'
    return {
      ...rewritten(sheet, { ...table, above: [] }, dice, rows),
      name: `${name}, ${part || columnLetter(column)}`,
    }
  })
}

export function withOneRollColumn(sheet: Sheet): Sheet[] {
  const at = sheet.rows.slice(0, DEEPEST_HEADINGS).findIndex((row) => filled(row).length > 2)
  const headings = sheet.rows[at]
  if (!headings) return [sheet]
  const table = { above: sheet.rows.slice(0, at), headings, body: sheet.rows.slice(at + 1) }
  return (
    fromSquare(sheet, table) ??
    fromTensAndUnits(sheet, table) ??
    fromAlternatives(sheet, table) ?? [sheet]
  )
}
