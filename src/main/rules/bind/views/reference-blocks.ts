import type { Block } from '@shared/blocks'
import { numeral } from '@shared/words'

export const table = (columns: string[], rows: (string | number)[][], title?: string): Block => ({
  kind: 'table',
  title,
  columns,
  rows: rows.map((row) => row.map((cell) => (typeof cell === 'number' ? numeral(cell) : cell))),
})

export const text = (words: string): Block => ({ kind: 'text', text: words })

export const hints = (
  column: string,
  entries: readonly { label: string; hint?: string }[],
): Block =>
  table(
    [column, 'Rule'],
    entries.map(({ label, hint = '' }) => [label, hint]),
  )
