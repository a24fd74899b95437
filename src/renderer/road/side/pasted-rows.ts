import type { TableRow } from '@shared/road/random-tables'
import { readRange, splitRangeLine } from '@shared/roll-ranges'

function rangedRow(line: string): TableRow | undefined {
  const [written = '', text = ''] = splitRangeLine(line) ?? []
  const range = readRange(written)
  if (!range) return undefined
  // A roll past the last row takes that row, so "11+" needs no end.
  return { from: range.from, to: range.to === Infinity ? range.from : range.to, text, when: '' }
}

/** Lines such as "3-5 Wolves", perhaps under a title, or else a plain list that goes on from `next`. */
export function pastedRows(pasted: string, next: number): { title: string; rows: TableRow[] } {
  const lines = pasted
    .split(/[\r\n]+/)
    .map((line) => line.replaceAll('\t', ' ').trim())
    .filter(Boolean)
  const [first = '', ...rest] = lines
  const rows = lines.flatMap((line) => rangedRow(line) ?? [])
  // In a plain list, "4 wolves" above "2 bears" are not rolls.
  const ascends = rows.every(({ from }, index) => from > (rows[index - 1]?.from ?? -Infinity))
  if (rows.length > 1 && ascends && rest.every(rangedRow)) {
    return { title: rangedRow(first) ? '' : first, rows }
  }
  return {
    title: '',
    rows: lines.map((text, index) => ({ from: next + index, to: next + index, text, when: '' })),
  }
}
