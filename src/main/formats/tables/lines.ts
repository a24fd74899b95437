/** A table as it comes out of a book or a PDF: "3-5 Wolves", perhaps wrapped, or with the roll above. */
import { capitalised } from '@shared/words'
import type { Format, Read } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { quoted } from '../core/text'
import { isComment, RowGatherer } from '../sheets/sheet'
import type { SheetContent } from '../sheets/sheet'
import { DICE } from './headings'
import { follows, linesOf, tablesIn } from './line-rows'
import type { Line, LineRow, LineTable } from './line-rows'

const MOST_LINES_ABOVE = 6
const LINES_SAMPLED = 200
const LONGEST_TITLE = 80

const isRemark = ({ place, whole }: Line): boolean => isComment({ place, cells: [whole] })

/** Takes from the last row whatever follows it after a gap. */
function linesUnder({ start, more }: LineRow): Line[] {
  const gap = more.findIndex(({ isAfterBlank }, at) => isAfterBlank && (at > 0 || start.text))
  return gap < 0 ? [] : more.splice(gap)
}

function contentOf({ above, rows }: LineTable, name: string): Read<SheetContent> {
  const warnings = rows
    .slice(-1)
    .flatMap(linesUnder)
    .map(
      ({ place, whole }) =>
        `${capitalised(place)} (${quoted(whole)}) is under the table, and was left out.`,
    )
  const gatherer = new RowGatherer()
  for (const { place, whole } of above) gatherer.add(place, [whole])
  for (const { place, start, more } of rows) {
    const lines = [start.text, ...more.flatMap((line) => (isRemark(line) ? [] : line.whole))]
    gatherer.add(place, [
      start.rolls,
      lines
        .join('\n')
        .replace(/(?<=\p{L}-)\n/gu, '')
        .replaceAll('\n', ' '),
    ])
    for (const remark of more.filter(isRemark)) gatherer.add(remark.place, [remark.whole])
  }
  return { kind: 'sheet', sheet: { name, rows: gatherer.rows, holds: 'table' }, warnings }
}

/** Cells may start with a number too, and a creature may be called "2 Guards". */
function isCells(lines: Line[], { above }: LineTable): boolean {
  const separated = lines.filter(({ whole }) => /^[^ ,;\t]* ?[,;]|\t/.test(whole))
  const isHeaded = above.some(({ whole }) => /(^|[,;\t]) ?"?name"? ?([,;\t]|$)/i.test(whole))
  return isHeaded || separated.length * 2 > lines.length
}

/** Prose has numbered lists too, so rows that run on must name their dice, or have a range. */
function isTable({ above, rows }: LineTable): boolean {
  if (above.length > MOST_LINES_ABOVE) return false
  const wrapped = rows.filter(({ start, more }) => more.length > 0 || !start.text).length
  const hasDice =
    above.some(({ whole }) => whole.length < LONGEST_TITLE && DICE.test(whole)) ||
    rows.some(({ start }) => start.to > start.from && start.from < 1000)
  const runsOn = rows.slice(1).every(({ start }, at) => follows(start, rows[at]?.start ?? start))
  const startsLow = rows.some(({ start }) => start.from <= 11)
  if (wrapped === 0) return rows.length >= above.length && (hasDice || startsLow)
  return hasDice && rows.length > 1 && (runsOn || wrapped * 2 <= rows.length)
}

export const numberedLines: Format<SheetContent> = {
  name: 'Lines of a table',
  claims({ text, as }) {
    const lines = linesOf(text, LINES_SAMPLED)
    const [first] = tablesIn(lines)
    return first.rows.length > 0 && !isCells(lines, first) && (as === 'table' || isTable(first))
  },
  read({ text, name }) {
    const lines = linesOf(text, LIMITS.lines)
    checkCount('rows', lines.length, LIMITS.rows)
    return tablesIn(lines).map((table) => contentOf(table, name))
  },
}
