/** Lines that the GM writes in the log from the command bar. */
import type { TableAction } from '@main/rules/core/action'
import { askText, confirm } from '@main/rules/core/ask'
import type { Phrase } from '@main/rules/core/phrase'
import { present } from '@main/rules/core/table'
import { LONGEST_ENTRY, withNames } from '@shared/journal'
import type { Audience, Mention } from '@shared/log'
import { replaceLinks } from '@shared/markdown/references'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { peopleNamedIn } from '../characters/named-in'
import type { CampaignTable } from '../core/campaign-table'
import { followLink, refTo } from '../core/links'

const writing = (kind: 'note' | 'scene', label: string): TableAction<CampaignTable> => ({
  id: `write-${kind}`,
  label,
  *run(table) {
    const typed = (yield* askText({ key: 'text', label: 'Words' })).replace(/\s+/g, ' ')
    if (typed.length > LONGEST_ENTRY) refuse('That is too long for the log: make it a note.')
    const isSecret = yield* confirm({ key: 'secret', label: 'GM only', fallback: false })
    const about: Mention[] = []
    const text = replaceLinks(typed, (name, words) => {
      const found = followLink(table, name)
      if (found) about.push({ ...refTo(found), name: words })
      return found && words
    })
    const cast = present(table)
    const named = withNames({ text, who: cast }).map(({ names }) => names?.id)
    const who = cast.filter(({ id }) => named.includes(id))
    for (const { id, name } of peopleNamedIn(table, text))
      about.push({ kind: 'character', id, name })
    table.log({ kind, text, who, about, audience: isSecret ? 'gm' : 'everyone' })
  },
})

const writeNote = writing('note', 'Write in the log')
const nameScene = writing('scene', 'Start a scene')

export const quickNoteActions = [writeNote, nameScene]

const reader =
  (
    verbs: string[],
    action: TableAction<CampaignTable>,
    audience: Audience,
    what: string,
  ): Phrase<CampaignTable>['read'] =>
  ([first = ''], _context, line) => {
    const text = line.slice(first.length).trim()
    if (!verbs.includes(folded(first).replace(/:$/, '')) || text === '') return undefined
    return {
      summary: `${what}: ${text}`,
      call: { id: action.id, answers: { text, secret: audience === 'gm' } },
      instant: true,
    }
  }

export const quickNotePhrases: Phrase<CampaignTable>[] = [
  {
    example: 'note the ferryman lied',
    meaning: 'Write in the log, for the GM only.',
    read: reader(['note', 'secret'], writeNote, 'gm', 'Note, GM only'),
  },
  {
    example: 'log they pay the toll',
    meaning: 'Write in the log, for everyone.',
    read: reader(['log'], writeNote, 'everyone', 'Log, for everyone'),
  },
  {
    example: 'scene At the ford',
    meaning: 'Put a heading over what follows in the log.',
    read: reader(['scene'], nameScene, 'everyone', 'Start a scene'),
  },
]
