import { capitalised } from '@shared/words'
import { verbPhrase, tablePhrase } from '../core/verb-phrase'
import type { Phrase } from '../core/phrase'
import { spellPhrase } from '../core/spell-phrase'
import { bookPhrases } from './book-phrases'
import { spellsOf } from './character/numbers'
import { spells } from './model/catalogue'
import type { Table } from './model/game'

const declaring = (id: string, verbs: [string, ...string[]], target = ''): Phrase<Table> =>
  verbPhrase({
    id,
    verbs,
    hasTarget: target !== '',
    instant: true,
    example: `osric ${verbs[0]} ${target}`.trim(),
    meaning: `Declare ${capitalised(id)}.`,
  })

export const phrases: Phrase<Table>[] = [
  declaring('attack', ['attacks', 'attack', 'shoots'], 'wolf'),
  declaring('move', ['moves toward', 'moves', 'approaches'], 'wolf'),
  spellPhrase({
    example: 'elowen casts spark on wolf',
    meaning: 'Declare Cast.',
    // A burst waits, so that the GM sees whom it would catch.
    isInstant: (name, table) => table.content(spells).called(name)?.effect !== 'burst',
    spellsOf: ({ sheet }, table) => spellsOf(table, sheet),
  }),
  declaring('defend', ['defends', 'defend']),
  declaring('pass', ['passes', 'pass']),
  verbPhrase({
    id: 'carry-on',
    verbs: ['carries on', 'carry on'],
    instant: true,
    example: 'osric carries on',
    meaning: 'Declare as last round, closing on the foe if need be.',
  }),
  ...bookPhrases,
  verbPhrase({
    id: 'level-up',
    verbs: ['levels up', 'level up', 'advances'],
    example: 'osric levels up 6',
    meaning: 'Level up, with the hit die.',
  }),
  tablePhrase('monsters-declare', ['monsters declare'], 'Monsters declare for themselves'),
  tablePhrase('rest-carry-on', ['carry on', 'the rest carry on'], 'The rest carry on'),
  tablePhrase('step', ['next', 'reveal'], 'Reveal, or carry out the next action'),
  tablePhrase(
    'run-round',
    ['run round', 'run the round', 'next round'],
    'Carry out the whole round',
  ),
]
