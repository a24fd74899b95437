import type { Headed } from '../creature-table/headings'
import type { Layout } from '../creature-table/layout'
import { quoted } from '@main/formats/core/text'
import { AS_NOTES, AS_DETAILS, LEFT_OUT } from '@shared/imports'
import type { PreviewGrid, PreviewRow } from '@shared/imports'
import { listed } from '@shared/words'
import { someOf } from './preview-rows'

const group = 'Instead'

const inUse = ({ columns, rows }: Layout<Headed>): Layout<Headed>['columns'] =>
  columns.filter(({ index }) => rows.some(({ cells }) => cells[index]))

export const creatureGrid = (
  layout: Layout<Headed>,
  fields: Headed[],
  rows: PreviewRow[],
): PreviewGrid => ({
  columns: inUse(layout)
    .filter(({ use }) => use !== AS_DETAILS)
    .map(({ index, heading, use }) => ({ index, heading, use })),
  uses: [
    { value: AS_NOTES, label: 'Keep as notes', group },
    { value: LEFT_OUT, label: 'Leave out', group },
    ...fields.map(({ key, label, group }) => ({ value: key, label, group })),
  ],
  ...someOf(rows),
})

/** What the GM should know of how the headings were taken. */
export function columnWarnings(layout: Layout<Headed>): string[] {
  const columns = inUse(layout)
  const kept = columns.filter(({ use }) => use === AS_NOTES).map(({ heading }) => quoted(heading))
  const are = kept.length === 1 ? `The column ${kept[0]} is` : `The columns ${listed(kept)} are`
  return [
    ...(kept.length > 0 ? [`${are} not known to these rules, so kept as notes.`] : []),
    ...columns.flatMap(({ heading, match }) =>
      match?.isGuess ? `The column ${quoted(heading)} was taken for ${match.field.label}.` : [],
    ),
  ]
}
