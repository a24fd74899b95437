import { verbPhrase, diceAhead, tablePhrase } from '../core/verb-phrase'
import { named, someone } from '../core/phrase'
import type { Phrase } from '../core/phrase'
import { spellPhrase } from '../core/spell-phrase'
import { spellsOf } from './character/numbers'
import type { Table } from './model/game'
import { SKILLS } from './model/gear'

const test: Phrase<Table> = {
  example: 'vesna rolls guns 11',
  meaning: 'Roll a stat or skill.',
  read(words, table) {
    const actor = someone(words, table)
    const [verb = '', ...rest] = actor?.rest ?? []
    if (!actor || !/^rolls?$/i.test(verb)) return undefined
    const traits = ['AGI', 'INT', ...new Set([...SKILLS, ...Object.keys(actor.found.sheet.skills)])]
    const trait = named(rest, traits, (name) => (name === 'AGI' ? [name, 'DX'] : [name]))
    if (!trait) return undefined
    return {
      summary: `${actor.found.name} rolls ${trait.found}`,
      call: {
        id: 'test',
        actor: actor.found.id,
        answers: { trait: trait.found, ...diceAhead(trait.rest) },
      },
    }
  },
}

const atTarget = (
  id: string,
  verbs: [string, ...string[]],
  meaning: string,
  dice = '',
): Phrase<Table> =>
  verbPhrase({
    id,
    verbs,
    meaning: `${meaning}.`,
    hasTarget: true,
    example: `vesna ${verbs[0]} thug 1${dice}`,
  })

export const phrases: Phrase<Table>[] = [
  atTarget(
    'attack',
    ['attacks', 'attack', 'hits', 'shoots'],
    'Attack, with any dice in order',
    ' 9 12 11',
  ),
  atTarget('charge', ['charges', 'charge'], 'Charge'),
  atTarget('shove', ['shoves', 'shove'], 'Shove'),
  atTarget('disarm', ['disarms', 'disarm'], 'Disarm'),
  atTarget('aim', ['aims', 'aim'], 'Aim'),
  spellPhrase({
    example: 'quill casts bolt at thug 1',
    meaning: 'Cast a spell, or charge it for a turn.',
    spellsOf: ({ sheet }, table) => spellsOf(table, sheet),
  }),
  verbPhrase({
    id: 'all-out-defend',
    verbs: ['defends', 'defend', 'guards'],
    example: 'vesna defends',
    meaning: 'All-Out Defend.',
  }),
  test,
  tablePhrase('next-turn', ['next', 'next turn', 'end turn'], 'End the turn'),
]
