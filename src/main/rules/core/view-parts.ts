/** Pieces that every ruleset's views are built from. */
import type { Block, Panel, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'

export const explainedStat = (label: string, terms: Term[], unit = ''): Stat => ({
  label,
  text: `${numeral(total(terms))}${unit}`,
  terms,
})

type Rows = (string | number)[][]

export const textBlock = (text: string): Block => ({ kind: 'text', text })

export const tableBlock = (columns: string[], rows: Rows, title?: string): Block => ({
  kind: 'table',
  title,
  columns,
  rows: rows.map((row) => row.map((cell) => (typeof cell === 'number' ? numeral(cell) : cell))),
})

export const tablePanel = (title: string, columns: string[], rows: Rows): Panel => ({
  title,
  blocks: [tableBlock(columns, rows)],
})
