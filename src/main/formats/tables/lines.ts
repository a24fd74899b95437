/** A table as it comes out of a book or a PDF: "3-5 Wolves", perhaps wrapped, or with the roll above. */
import { readRolls, splitRangeLine } from '@shared/roll-ranges'
import type { RollRange } from '@shared/roll-ranges'
import { capitalised } from '@shared/words'
import type { Format, Read } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { quoted } from '../core/text'
import { cleaned, isComment, RowGatherer } from '../sheets/sheet'
import type { SheetContent } from '../sheets/sheet'
import { DICE } from './headings'

const MOST_LINES_ABOVE = 6
const LINES_SAMPLED = 200

interface Line {
  place: string
  whole: string
  isAfterBlank: boolean
  /** If it starts as a row does. */
  start?: RollRange & { rolls: string; text: string }
}

type Start = NonNullable<Line['start']>

interface Block {
  above: Line[]
  rows: { place: string; start: Start; more: Line[] }[]
}

function startOf(line: string): Start | undefined {
  const [rolls = '', text = ''] = (readRolls(line) ? [line, ''] : splitRangeLine(line)) ?? []
  const ranges = readRolls(rolls)
  return ranges && { rolls, text, from: ranges[0].from, to: (ranges.at(-1) ?? ranges[0]).to }
}

function linesOf(text: string, most: number): Line[] {
  const all = text.split('\n', most).map(cleaned)
  return all.flatMap((whole, index) => {
    const line = { place: `line ${index + 1}`, whole, isAfterBlank: !all[index - 1] }
    return whole ? { ...line, start: startOf(whole) } : []
  })
}

/** After 16 on a d66 comes 21. */
const follows = ({ from }: RollRange, { to }: RollRange): boolean =>
  from === to + 1 || (to % 10 === 6 && from === to + 5) || (from === 0 && to === 9)

/** A wrapped line may happen to start with a number: "…that is always / 10 feet too short". */
function isWrapped(start: Start, last: Start, later: Line[]): boolean {
  const next = later.find((line) => line.start)?.start
  if (next && follows(next, last)) return !/^\p{Lu}/u.test(start.text) || !follows(start, last)
  const isInSentence = /^\p{Ll}/u.test(start.text) && !/^\p{Ll}/u.test(last.text)
  return (
    !follows(start, last) &&
    (last.text === '' || isInSentence) &&
    /^\d+$/.test(start.rolls) &&
    start.text !== ''
  )
}

/** The rolls start again, under a title, where another table begins. */
function blocksOf(lines: Line[]): Block[] {
  let block: Block = { above: [], rows: [] }
  const blocks = [block]
  for (const [index, line] of lines.entries()) {
    const { start, place } = line
    const [first, last] = [block.rows[0], block.rows.at(-1)]
    const title = last?.more.findLastIndex(({ isAfterBlank }) => isAfterBlank) ?? -1
    const isTitled = title >= 0 || DICE.test(last?.more.at(-1)?.whole ?? '')
    if (
      start &&
      first &&
      last &&
      isTitled &&
      start.from <= Math.max(2, first.start.from) &&
      start.from < last.start.to
    ) {
      const above = last.more.splice(last.start.text || title > 0 ? title : -1)
      blocks.push((block = { above, rows: [{ place, start, more: [] }] }))
    } else if (start && !(last && isWrapped(start, last.start, lines.slice(index + 1, index + 20))))
      block.rows.push({ place, start, more: [] })
    else (last?.more ?? block.above).push(line)
  }
  return blocks
}

/** Two columns come out of a PDF as one: "1 Crows 4 Wolves / 2 Rain 5 Pedlar". */
function unfolded(rows: Block['rows']): Block['rows'] {
  const right: Block['rows'] = []
  const left = rows.map((row, index) => {
    const last = (right.at(-1) ?? rows.at(-1) ?? row).start
    const { text } = row.start
    const found = [...text.slice(0, 500).matchAll(/\s\d/g)]
      .map(({ index: at }) => ({ at, start: startOf(text.slice(at + 1)) }))
      .find(({ start }) => start?.text && follows(start, last))
    if (!found?.start || right.length < index) return row
    right.push({ place: `${row.place}, further right`, start: found.start, more: [] })
    return { ...row, start: { ...row.start, text: text.slice(0, found.at) } }
  })
  const isFolded = right.length >= Math.max(2, rows.length - 1)
  return isFolded ? [...left, ...unfolded(right)] : rows
}

function contentOf({ above, rows }: Block, name: string): Read<SheetContent> {
  const last = rows.at(-1)
  const end = last?.more.findIndex((line, at) => line.isAfterBlank && (at > 0 || last.start.text))
  const below = end === undefined || end < 0 ? [] : (last?.more.splice(end) ?? [])
  const gatherer = new RowGatherer()
  for (const { place, whole } of above) gatherer.add(place, [whole])
  for (const { place, start, more } of unfolded(rows)) {
    const [remarks, wrapped] = [true, false].map((is) =>
      more.filter(({ whole }) => isComment({ place, cells: [whole] }) === is),
    )
    const words = [start.text, ...(wrapped ?? []).map(({ whole }) => whole)].join('\n')
    gatherer.add(place, [
      start.rolls,
      words.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '-').replaceAll('\n', ' '),
    ])
    for (const remark of remarks ?? []) gatherer.add(remark.place, [remark.whole])
  }
  return {
    kind: 'sheet',
    sheet: { name, rows: gatherer.rows, holds: 'table' },
    warnings: below.map(
      ({ place, whole }) =>
        `${capitalised(place)} (${quoted(whole)}) is under the table, and was left out.`,
    ),
  }
}

/** Prose has numbered lists too, so wrapped rows must name their dice, or have a range among them. */
function isTable(lines: Line[], isNamed: boolean): boolean {
  const [{ above, rows }] = blocksOf(lines) as [Block]
  const plain = rows.filter(({ start }) => !/[,;\t]/.test(start.rolls) && !/\t/.test(start.text))
  const isSeparated =
    lines.filter(({ whole }) => /^[^ ,;\t]* ?[,;\t]|\t/.test(whole)).length * 2 > lines.length
  // A table of creatures may have names such as "2 Guards", but then it has headings too.
  const isHeaded = above.some(({ whole }) => /(^|[,;\t])\s*"?name"?\s*([,;\t]|$)/i.test(whole))
  if (plain.length === 0 || isSeparated || isHeaded) return false
  if (isNamed) return true
  const hasDice =
    above.some(({ whole }) => whole.length < 80 && DICE.test(whole)) ||
    rows.some(({ start }) => start.to > start.from)
  const isInOrder = rows.every(
    ({ start }, at) => at === 0 || follows(start, rows[at - 1]?.start ?? start),
  )
  const isBare = rows.every(({ more }) => more.length === 0) && rows.length * 2 >= lines.length
  const startsLow = (rows[0]?.start.from ?? 0) <= 11 || hasDice
  return (
    above.length <= MOST_LINES_ABOVE &&
    startsLow &&
    ((isBare && rows.every(({ start }) => start.text)) ||
      (hasDice && rows.length > 1 && (isInOrder || rows.length * 2 >= lines.length)))
  )
}

export const numberedLines: Format<SheetContent> = {
  name: 'Lines of a table',
  claims: ({ text, as }) => isTable(linesOf(text, LINES_SAMPLED), as === 'table'),
  read({ text, name }) {
    const lines = linesOf(text, LIMITS.lines + 1)
    checkCount('rows', lines.length, LIMITS.rows)
    return blocksOf(lines).map((block) => contentOf(block, name))
  },
}
