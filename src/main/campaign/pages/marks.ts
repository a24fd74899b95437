import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { recordRef } from '@shared/contract/records'
import type { Ref } from '@shared/ref'
import type { CampaignTable } from '../core/campaign-table'

/** The rows last rolled in one page's tables. Apart from the page, since a roll is no edit. */
export const marks = collection({
  kind: 'page-marks',
  noun: 'set of rolled rows',
  schema: z.object({
    id: z.string(),
    page: z.object(recordRef),
    rows: z.record(z.string(), z.int()),
  }),
  refs: [{ at: 'page', onDelete: 'delete' }],
  prepared: () => undefined,
})

const idOf = ({ kind, id }: Ref): string => `${kind}/${id}`

export const marksOn = ({ records }: CampaignTable, page: Ref): Record<number, number> =>
  records.find(marks, idOf(page))?.rows ?? {}

export function markRow(table: CampaignTable, page: Ref, place: number, from: number): void {
  table.records.put(marks, {
    id: idOf(page),
    page,
    rows: { ...marksOn(table, page), [place]: from },
  })
}
