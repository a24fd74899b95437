/** Pieces that every ruleset's views are built from. */
import type { Panel, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'

export const explainedStat = (label: string, terms: Term[], unit = ''): Stat => ({
  label,
  text: `${numeral(total(terms))}${unit}`,
  terms,
})

export const tablePanel = (
  title: string,
  columns: string[],
  rows: (string | number)[][],
): Panel => ({
  title,
  blocks: [{ kind: 'table', columns, rows: rows.map((row) => row.map(String)) }],
})
