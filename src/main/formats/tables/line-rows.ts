/** Lines of text, gathered into the rows of tables. */
import { readRolls, splitRangeLine } from '@shared/roll-ranges'
import type { RollRange } from '@shared/roll-ranges'
import { cleaned } from '../core/text'
import { DICE } from './headings'

/** The most lines that one row is looked through for the next, or for a title. */
const REACH = 20

/** How a line starts a row. Its text is empty where the roll stands above the result. */
interface Start extends RollRange {
  rolls: string
  text: string
}

export interface Line {
  place: string
  whole: string
  isAfterBlank: boolean
  start?: Start
}

export interface LineRow {
  place: string
  start: Start
  /** The lines that it runs on to. */
  more: Line[]
}

export interface LineTable {
  above: Line[]
  rows: LineRow[]
}

function startOf(line: string): Start | undefined {
  const [rolls = '', text = ''] = (readRolls(line) ? [line, ''] : splitRangeLine(line)) ?? []
  const ranges = readRolls(rolls)
  return ranges && { rolls, text, from: ranges[0].from, to: (ranges.at(-1) ?? ranges[0]).to }
}

export function linesOf(text: string, most: number): Line[] {
  const all = text.split('\n', most).map(cleaned)
  return all.flatMap((whole, index) => {
    const line = { place: `line ${index + 1}`, whole, isAfterBlank: !all[index - 1] }
    return whole ? { ...line, start: startOf(whole) } : []
  })
}

/** After 16 on a d66 comes 21, and after 9 on a d10 comes 0. */
export const follows = ({ from }: RollRange, { to }: RollRange): boolean =>
  from === to + 1 || (to % 10 === 6 && from === to + 5) || (from === 0 && to === 9)

/** A wrapped line may happen to start with a number: "…that is always / 10 feet too short". */
function isWrapped(start: Start, last: LineRow, later: Line[]): boolean {
  if (!start.text || !/^[\d,]+$/.test(start.rolls)) return false
  if (!last.start.text && last.more.length === 0) return true
  if (/^\p{Lu}/u.test(start.text)) return false
  const next = later.find((line) => line.start)?.start
  if (next && follows(next, last.start)) return true
  return (
    !follows(start, last.start) && /^\p{Ll}/u.test(start.text) && !/^\p{Ll}/u.test(last.start.text)
  )
}

/** Where the rolls start again under a title, takes that title from the row that had run on to it. */
function titleBefore(start: Start, { rows }: LineTable): Line[] | undefined {
  const [first, last] = [rows[0], rows.at(-1)]
  if (!first || !last || start.from > Math.max(2, first.start.from) || start.from >= last.start.to)
    return
  const recent = last.more.slice(last.start.text ? 0 : 1).slice(-REACH)
  const afterBlank = recent.findLastIndex(({ isAfterBlank }) => isAfterBlank)
  if (afterBlank >= 0) return last.more.splice(afterBlank - recent.length)
  return DICE.test(recent.at(-1)?.whole ?? '') ? last.more.splice(-1) : undefined
}

/** Two columns come out of a PDF as one: "1 Crows 4 Wolves / 2 Rain 5 Pedlar". */
function unfolded(rows: LineRow[]): LineRow[] {
  const right: LineRow[] = []
  const left = rows.map((row, index) => {
    if (right.length < index) return row
    const last = (right.at(-1) ?? rows.at(-1) ?? row).start
    const { text } = row.start
    const found = [...text.slice(0, 500).matchAll(/\s\d/g)]
      .map(({ index: at }) => ({ at, start: startOf(text.slice(at + 1)) }))
      .find(({ start }) => start?.text && follows(start, last))
    if (!found?.start) return row
    right.push({ place: `${row.place}, further right`, start: found.start, more: [] })
    return { ...row, start: { ...row.start, text: text.slice(0, found.at) } }
  })
  const isFolded = right.length >= Math.max(2, rows.length - 1)
  return isFolded ? [...left, ...unfolded(right)] : rows
}

export function tablesIn(lines: Line[]): [LineTable, ...LineTable[]] {
  let table: LineTable = { above: [], rows: [] }
  const tables: [LineTable] = [table]
  for (const [index, line] of lines.entries()) {
    const { start, place } = line
    const last = table.rows.at(-1)
    const above = start && titleBefore(start, table)
    if (above) tables.push((table = { above, rows: [] }))
    if (start && (above || !last || !isWrapped(start, last, lines.slice(index + 1, index + REACH))))
      table.rows.push({ place, start, more: [] })
    else (last?.more ?? table.above).push(line)
  }
  for (const each of tables) each.rows = unfolded(each.rows)
  return tables
}
