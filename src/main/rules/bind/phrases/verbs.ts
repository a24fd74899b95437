/** Lines that say what somebody does. */
import type { Reading } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { named, someone } from '../../core/phrase'
import type { Phrase } from '../../core/phrase'
import { allSpells } from '../magic/spellbook'
import type { Character, Table } from '../model/game'
import { leftoverDice, without } from './words'

/** "Somebody verbs…": `read` gets the words after the verb. */
function phraseFor(
  [example, meaning]: [string, string],
  verbs: Record<string, string>,
  read: (rest: string[], id: string, who: Character, table: Table) => Reading | undefined,
): Phrase<Table> {
  return {
    example,
    meaning,
    read(words, table) {
      const who = someone(words, table)
      const verb = folded(who?.rest[0] ?? '').replace(/s$/, '')
      const id = Object.hasOwn(verbs, verb) ? verbs[verb] : undefined
      return who && id ? read(who.rest.slice(1), id, who.found, table) : undefined
    },
  }
}

const HOSTILITIES = {
  attack: 'attack',
  hit: 'attack',
  shoot: 'shoot',
  grab: 'grab',
  grapple: 'grapple',
  ram: 'ram',
  disarm: 'disarm',
  guard: 'guard',
}

const attack = phraseFor(
  [
    'marl attacks goblin 1',
    'Also shoots, grabs, grapples, rams, disarms and guards. Any dice can follow.',
  ],
  HOSTILITIES,
  (rest, id, who, table) => {
    const words = without(rest, 'at', 'the')
    const target = someone(words, table)
    const answers = {
      ...(target && { target: target.found.id }),
      ...leftoverDice(target?.rest ?? words),
    }
    return {
      summary: `${who.name} ${id}s ${target?.found.name ?? '…'}`,
      call: { id, actor: who.id, answers },
    }
  },
)

const cast = phraseFor(
  ['ysolt casts wind chill on goblin 1', 'Casts a spell.'],
  { cast: 'cast' },
  (rest, id, who, table) => {
    if (rest.length === 0)
      return { summary: `${who.name} casts a spell`, call: { id, actor: who.id } }
    const spell =
      named(rest, allSpells(table), ({ name }) => [name]) ??
      refuse(`No spell is called “${rest.join(' ')}”.`)
    const words = without(spell.rest, 'on', 'at')
    const target = someone(words, table)
    const answers = {
      spell: spell.found.name,
      ...(target && { target: target.found.id }),
      ...leftoverDice(target?.rest ?? words),
    }
    return {
      summary: `${who.name} casts ${spell.found.name}${target ? ` on ${target.found.name}` : ''}`,
      call: { id, actor: who.id, answers },
    }
  },
)

const save = phraseFor(
  ['ysolt saves marl', 'Rolls to save someone who is dying.'],
  { save: 'save' },
  (rest, id, who, table) => {
    const patient = someone(rest, table)
    if (!patient) return undefined
    const answers = { healer: who.id, ...leftoverDice(patient.rest) }
    return {
      summary: `${who.name} tries to save ${patient.found.name}`,
      call: { id, actor: patient.found.id, answers },
    }
  },
)

const damage = phraseFor(
  ['hask takes 5 damage', 'Damage, less DR and FP.'],
  { take: 'damage' },
  ([amount, word, more], id, who) =>
    amount && /^damage$/i.test(word ?? '') && !more
      ? {
          summary: `${who.name} takes ${amount} Damage`,
          call: { id, actor: who.id, answers: { damage: amount } },
        }
      : undefined,
)

export const verbPhrases = [attack, cast, save, damage]
