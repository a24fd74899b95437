import type { ActionCall } from '@shared/calls'
import { capitalised } from '@shared/words'
import { verbPhrase, tablePhrase } from '../core/verb-phrase'
import type { Phrase } from '../core/phrase'
import { spellPhrase } from '../core/spell-phrase'
import { bookPhrases } from './book-phrases'
import { spellsOf, weaponOf } from './character/numbers'
import { whyOutOfReach } from './combat/reach'
import { SPELL_RANGE_M, spells } from './model/catalogue'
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

/** It surely reaches whom it is meant for, and nobody else. */
function isPlain(table: Table, { actor: id = '', answers = {} }: ActionCall): boolean {
  const [actor, target] = [table.character(id), table.find(String(answers.target))]
  const spell = table.content(spells).called(String(answers.spell))
  if (spell?.effect === 'burst') return false
  if (!target) return !table.board
  return !whyOutOfReach(table, actor, target, spell ? SPELL_RANGE_M : weaponOf(actor.sheet).reach)
}

/** Any other order waits in the resolver, where the GM sees what is wrong with it. */
const wary = (phrase: Phrase<Table>): Phrase<Table> => ({
  ...phrase,
  read(words, table, line) {
    const reading = phrase.read(words, table, line)
    return reading && { ...reading, instant: reading.instant && isPlain(table, reading.call) }
  },
})

export const phrases: Phrase<Table>[] = [
  wary(declaring('attack', ['attacks', 'attack', 'shoots'], 'wolf')),
  declaring('move', ['moves toward', 'moves', 'approaches'], 'wolf'),
  wary(
    spellPhrase({
      example: 'elowen casts spark on wolf',
      meaning: 'Declare Cast.',
      instant: true,
      spellsOf: ({ sheet }, table) => spellsOf(table, sheet),
    }),
  ),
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
