import type { TableRow } from '@shared/road/random-tables'
import { readRolls, splitRangeLine } from '@shared/roll-ranges'

/** A roll past either end takes the row there, so "11+" needs no end. */
function rangedRow(line: string): TableRow[] | undefined {
  const [written = '', text = ''] = splitRangeLine(line) ?? []
  return readRolls(written)?.map(({ from, to }) => ({
    from: from === -Infinity ? to : from,
    to: to === Infinity ? from : to,
    text,
    when: '',
  }))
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
