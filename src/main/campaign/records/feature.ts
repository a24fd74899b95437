import type { recordRequests } from '@shared/contract/records'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { backlinks, followLink, linkableTitles, recordAt } from '../core/links'
import { UNREADABLE_LIST } from '../core/reads'
import { replaceUnreadable } from './repair'
import { byTitle, rowOf } from './rows'

export const recordFeature: Feature<typeof recordRequests> = {
  handlers: {
    'record.follow': view((table, { name }) => {
      const found = followLink(table, name)
      return (found && rowOf(found)) ?? null
    }),
    'record.linkable': view(linkableTitles),
    'record.backlinks': view((table, target) => {
      const found = recordAt(table, target)
      return found ? byTitle(backlinks(table, found).flatMap((each) => rowOf(each) ?? [])) : []
    }),
    'record.history': view(({ store }, { most, ...about }) => {
      const told = store.log.scan({ about }, 'back').filter(({ isCorrected }) => !isCorrected)
      const lines = told
        .take(most + 1)
        .map(({ id, date, text }) => ({ id, date, text }))
        .toArray()
      return { lines: lines.slice(0, most), hasMore: lines.length > most }
    }),
    'unreadable.list': view(({ records, drafts }) => {
      records.reads.add(UNREADABLE_LIST)
      return drafts.unreadable.all
    }),
    'unreadable.discard': command('Discard an unreadable record', (table, target) =>
      replaceUnreadable(table, target, undefined),
    ),
  },
}
