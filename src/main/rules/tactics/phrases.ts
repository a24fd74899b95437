import { refuse } from '@shared/refusal'
import { stackNamed, withoutArticle } from '../core/items/naming'
import { keyOf } from '../core/items/stacks'
import { verbPhrase, diceAhead, tablePhrase } from '../core/verb-phrase'
import { named, someone } from '../core/phrase'
import type { Phrase } from '../core/phrase'
import { spellPhrase } from '../core/spell-phrase'
import { spellsOf } from './character/numbers'
import type { Sheet, Stance, Table, Tactics } from './model/game'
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

const changingTo = (stance: Stance, verbs: [string, ...string[]]): Phrase<Table> =>
  verbPhrase({
    id: 'stance',
    verbs,
    answers: { stance },
    instant: true,
    example: `vesna ${verbs[0]}`,
    meaning: 'Change Stance, as part of a Move.',
  })

interface Handling extends Pick<Phrase, 'example' | 'meaning'> {
  id: string
  verbs: [string, ...string[]]
  /** The question that the thing answers. */
  key: string
  suits(item: Sheet['gear'][number]): boolean
}

const handling = ({ key, suits, ...wording }: Handling): Phrase<Table> =>
  verbPhrase<Tactics>({
    ...wording,
    instant: true,
    object(words, { name, sheet: { gear } }, table) {
      const typed = withoutArticle(words.join(' '))
      if (!typed) return undefined
      const item =
        stackNamed(table, gear.filter(suits), typed) ??
        refuse(`${name} has no “${typed}” to ${wording.id}.`)
      return { name: item.name, answers: { [key]: keyOf(gear, item) } }
    },
  })

export const phrases: Phrase<Table>[] = [
  atTarget(
    'attack',
    ['attacks', 'attack', 'hits', 'shoots'],
    'Attack, with any dice in order',
    ' 9 12 11',
  ),
  atTarget('full-auto', ['sprays', 'spray', 'full-auto'], 'Full-Auto at one target'),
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
  changingTo('kneeling', ['kneels', 'kneel']),
  changingTo('standing', ['stands up', 'stands', 'stand up']),
  changingTo('prone', ['drops prone', 'goes prone', 'drop prone']),
  handling({
    id: 'ready',
    verbs: ['readies', 'draws', 'wields'],
    key: 'weapon',
    suits: ({ weapon, place }) => Boolean(weapon) && place !== 'hand',
    example: 'tamsin readies pistol',
    meaning: 'Ready a weapon, or pick it up.',
  }),
  handling({
    id: 'wear',
    verbs: ['wears', 'puts on'],
    key: 'item',
    suits: ({ armour, place }) => Boolean(armour) && place !== 'worn',
    example: 'tamsin wears vest',
    meaning: 'Change armour.',
  }),
  verbPhrase({
    id: 'reload',
    verbs: ['reloads', 'reload'],
    instant: true,
    example: 'vesna reloads',
    meaning: 'Reload the weapon in hand.',
  }),
  verbPhrase({
    id: 'wait-for-trigger',
    verbs: ['waits', 'wait'],
    example: 'vesna waits',
    meaning: 'Hold the Standard Action.',
  }),
  test,
  tablePhrase('next-turn', ['next', 'next turn', 'end turn'], 'End the turn'),
]
