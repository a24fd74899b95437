import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { ExportOrder } from '@shared/contract/journal'
import { refuse } from '@shared/refusal'
import { fileStem } from '@main/formats/core/files'
import { csvOf, jsonOf } from './data'
import { editionName, editionOf } from './edition'
import { htmlOf } from './html'
import { markdownOf } from './markdown'

/** About a thousand pages. */
const MOST_IN_A_PDF = 25_000

export interface LogExport {
  fileName: string
  /** The printer is handed in, because the window and the command line reach it differently. */
  content(print: (html: string) => Promise<Uint8Array>): Promise<string | Uint8Array>
}

/** Reads the campaign at once, so that a bad order is refused before a file is asked for. */
export function logExport(table: CampaignTable, order: ExportOrder): LogExport {
  const { format } = order
  const edition = editionOf(table, order)
  const length = edition.chapters.reduce((sum, { entries }) => sum + entries.length, 0)
  if (format === 'pdf' && length > MOST_IN_A_PDF) {
    const most = MOST_IN_A_PDF.toLocaleString('en')
    refuse(`A PDF can hold ${most} entries. Export fewer sessions, or choose HTML.`)
  }
  const stem = `${fileStem(edition.campaign)}, ${edition.scope}, ${editionName(edition)}`
  return {
    fileName: `${stem}.${format}`,
    content: async (print) =>
      format === 'pdf'
        ? print(htmlOf(edition))
        : { md: markdownOf, html: htmlOf, csv: csvOf, json: jsonOf }[format](edition),
  }
}
