import type { TableAction } from '@main/rules/core/action'
import { askText } from '@main/rules/core/ask'
import { PAGE_ACTIONS } from '@shared/pages'
import { LONGEST_ENTRY } from '@shared/journal'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'

export const readAloudAction: TableAction<CampaignTable> = {
  id: PAGE_ACTIONS.read,
  label: 'Log the boxed text',
  *run(table) {
    const text = (yield* askText({ key: 'text', label: 'Words' })).replace(/\s+/g, ' ')
    if (text.length > LONGEST_ENTRY) refuse('That is too long for one line of the log.')
    table.log({ kind: 'note', text, audience: 'everyone' })
  },
}
