import type { journalRequests } from '@shared/contract/journal'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { amend, amendments } from './amendments'
import { currentSession, currentSessionId } from './current-session'
import { daysWritten, yearsWritten } from './dates'
import { plans } from './plans'
import { quickNoteActions, quickNotePhrases } from './quick-notes'
import { search } from './search'
import { sessionActions, sessionButtons, sessionPhrases } from './session-actions'
import { sessionRow, sessions } from './sessions'

export const journalFeature: Feature<typeof journalRequests> = {
  kinds: () => [currentSession, sessions, amendments, plans],
  actions: [...sessionActions, ...quickNoteActions],
  phrases: [...quickNotePhrases, ...sessionPhrases],
  handlers: {
    'log.latest': view(({ store }, { limit }) => store.log.latest(limit)),
    'log.years': view(yearsWritten),
    'log.days': view((table, { period }) => daysWritten(table, period)),
    'log.cast': view((table) =>
      table
        .characters('player', 'companion', 'reserve', 'foe', 'bystander')
        .map(({ id, name }) => ({ value: id, label: name })),
    ),
    'log.amend': command('Change an entry', (table, { id, ...change }) => amend(table, id, change)),
    'session.list': view((table) => ({
      sessions: table.records.all(sessions).map(sessionRow),
      currentId: currentSessionId(table.records),
      buttons: sessionButtons(table),
    })),
    'session.retitle': command('Retitle a session', ({ records }, { id, title }) => {
      records.get(sessions, id).title = title
    }),
    'journal.search': view((table, { query }) => search(table, query)),
  },
}
