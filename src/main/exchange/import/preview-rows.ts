import type { PreviewGrid, PreviewRow } from '@shared/imports'

const MOST_SHOWN = { rows: 100, wrong: 50, letters: 200 }

/** The first rows, and the first wrong ones wherever they are. */
export function someOf(rows: PreviewRow[]): Pick<PreviewGrid, 'rows' | 'rowCount' | 'fates'> {
  let wrong = 0
  const shown = rows.filter(
    ({ fate }, index) =>
      index < MOST_SHOWN.rows || (fate === 'wrong' && wrong++ < MOST_SHOWN.wrong),
  )
  const short = (row: PreviewRow): PreviewRow => ({
    ...row,
    cells: row.cells.map((cell) => cell.slice(0, MOST_SHOWN.letters)),
  })
  const fates: PreviewGrid['fates'] = {}
  for (const { fate } of rows) fates[fate] = (fates[fate] ?? 0) + 1
  return { rows: shown.map(short), rowCount: rows.length, fates }
}
