/** BIND's own lines for the command bar. */
import { DICE_AHEAD } from '@shared/calls'
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded, readNumber } from '@shared/words'
import { named, someone } from '../core/phrase'
import type { Opening, Phrase } from '../core/phrase'
import { isDown } from './character/pools'
import { ATTRIBUTES, pairName, SHORT_NAMES } from './character/traits'
import { activities } from './checks/activities'
import { DEFAULT_TN } from './checks/outcome'
import { skillsInPlay } from './checks/pairs'
import type { Bind, Character, Table } from './game'
import { findItem } from './gear/catalogue'
import { itemName, pluralOf } from './gear/item'
import { allSpells } from './magic/spellbook'

const without = (words: string[], ...filler: string[]): string[] =>
  words.filter((word) => !filler.includes(folded(word)))

const isDice = (word: string): boolean => /^=?[-−]?\d[\d+,]*$/.test(word)

/** Whatever is left of a line can only be dice that have been thrown already. */
function diceAhead(words: string[]): Answers {
  const rest = without(words, 'rolled', 'rolls', 'dice')
  const stray = rest.find((word) => !isDice(word))
  if (stray) refuse(`“${stray}” is neither a name here nor what the dice showed.`)
  return rest.length > 0 ? { [DICE_AHEAD]: rest.join(' ') } : {}
}

/** One character, or "troupe" for everyone on one roll. */
function roller(
  words: string[],
  table: Table,
): (Opening<Character> & { name: string; answers: Answers }) | undefined {
  const one = someone(words, table)
  if (one) return { ...one, name: one.found.name, answers: {} }
  const lead = table
    .characters('player')
    .find(({ presence, sheet }) => presence === 'present' && !isDown(sheet))
  if (!lead || !/^(troupe|all|everyone|party)$/i.test(words[0] ?? '')) return undefined
  return { found: lead, rest: words.slice(1), name: 'The troupe', answers: { company: 'each' } }
}

/** The TN, "resting", "secret" and "banding" in any order, and then any dice. */
function terms(words: string[]): { tn?: number; answers: Answers; manner: string[] } {
  const all = words.map(folded)
  const manner = ['resting', 'secret'].filter((word) => all.includes(word))
  const rest = without(words, 'tn', 'at', 'vs', 'resting', 'secret', 'banding')
  const tn = readNumber((rest[0] ?? '').replace(/^tn/i, ''))
  const answers = {
    ...diceAhead(rest.slice(tn === undefined ? 0 : 1)),
    ...(tn !== undefined && { tn }),
    ...(manner.length > 0 && { manner }),
    ...(all.includes('banding') && { company: 'band' }),
  }
  return { tn, answers, manner }
}

const check: Phrase<Bind> = {
  example: 'marl wits vigilance 9',
  meaning:
    'A check, at TN 7 unless you give one. Start with “troupe” for everyone; add “resting”, “secret” or “banding”.',
  read(words, table) {
    const who = roller(words, table)
    const rest = without(
      who?.rest.flatMap((word) => word.split(/(?<=\p{L})\+(?=\p{L})/u)) ?? [],
      'and',
      '+',
      'rolls',
    )
    const attribute = named(rest, ATTRIBUTES, (each) => [each, SHORT_NAMES[each]])
    const skill = attribute && named(attribute.rest, skillsInPlay(table), (each) => [each])
    if (!who || !attribute || !skill) return undefined
    const pair = { attribute: attribute.found, skill: skill.found }
    const { tn = DEFAULT_TN, answers, manner } = terms(skill.rest)
    return {
      summary: [`${who.name} rolls ${pairName(pair)} at TN ${tn}`, ...manner].join(', '),
      call: { id: 'check', actor: who.found.id, answers: { ...pair, ...who.answers, ...answers } },
    }
  },
}

const ARTICLES = ['a', 'an', 'the']

/** "Pick a lock" and "picks the lock" come to the same. */
const gist = (words: string[]): string =>
  without(words, ...ARTICLES)
    .map((word) => folded(word).replace(/(ies|es|s|e|y)$/, ''))
    .join(' ')

const activity: Phrase<Bind> = {
  example: 'pib picks a lock 10',
  meaning: 'A standard activity, at its usual TN unless you give one.',
  read(words, table) {
    const who = roller(words, table)
    if (!who) return undefined
    const end = who.rest.findIndex(
      (word) => isDice(word) || /^(tn\d*|resting|secret|banding)$/i.test(word),
    )
    const name = end < 0 ? who.rest : who.rest.slice(0, end)
    const found = activities().find((each) => gist(each.name.split(' ')) === gist(name))
    if (!found) return undefined
    const { answers } = terms(who.rest.slice(name.length))
    return {
      summary: `${who.name}: ${found.name} (${pairName(found)})`,
      call: {
        id: 'activity',
        actor: who.found.id,
        answers: { activity: found.name, ...who.answers, ...answers },
      },
    }
  },
}

/** "Somebody verbs…": `read` gets the words after the verb. */
function deed(
  [example, meaning]: [string, string],
  verbs: Record<string, string>,
  read: (rest: string[], id: string, who: Character, table: Table) => Reading | undefined,
): Phrase<Bind> {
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

const attack = deed(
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
      ...diceAhead(target?.rest ?? words),
    }
    return {
      summary: `${who.name} ${id}s ${target?.found.name ?? '…'}`,
      call: { id, actor: who.id, answers },
    }
  },
)

const cast = deed(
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
      ...diceAhead(target?.rest ?? words),
    }
    return {
      summary: `${who.name} casts ${spell.found.name}${target ? ` on ${target.found.name}` : ''}`,
      call: { id, actor: who.id, answers },
    }
  },
)

const save = deed(
  ['ysolt saves marl', 'Rolls to save someone who is dying.'],
  { save: 'save' },
  (rest, id, who, table) => {
    const patient = someone(rest, table)
    if (!patient) return undefined
    const answers = { healer: who.id, ...diceAhead(patient.rest) }
    return {
      summary: `${who.name} tries to save ${patient.found.name}`,
      call: { id, actor: patient.found.id, answers },
    }
  },
)

const damage = deed(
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

const trade = deed(
  [
    'hask gives 2 rations to pib',
    'Also “pib drops rope”, “pib sells dagger” and “marl buys 3 torches”.',
  ],
  { give: 'give', drop: 'drop', buy: 'buy', sell: 'sell' },
  (rest, id, who, table) => {
    const count = readNumber(rest[0] ?? '')
    const words = without(rest.slice(count === undefined ? 0 : 1), 'a', 'an', 'the', 'to')
    const ware = id === 'buy' ? findItem(words.join(' ')) : undefined
    const item = ware
      ? { found: ware, rest: [] }
      : id === 'buy'
        ? undefined
        : named(words, who.sheet.gear, (each) => [each.name, pluralOf(each)])
    const target = item && someone(item.rest, table)
    if (!item || (target?.rest ?? item.rest).length > 0) return undefined
    const answers = {
      [ware ? 'ware' : 'item']: item.found.name,
      count: count ?? 1,
      ...(target && { target: target.found.id }),
    }
    const summary = `${who.name} ${id}s: ${itemName(item.found, count ?? 1)}${target ? `, to ${target.found.name}` : ''}`
    return { summary, call: { id, actor: who.id, answers } }
  },
)

const order = (example: string, id: string, meaning: string, instant?: boolean): Phrase<Bind> => ({
  example,
  meaning,
  read: (words) =>
    folded(words.join(' ')) === example ? { summary: meaning, call: { id }, instant } : undefined,
})

export const phrases = [
  check,
  attack,
  cast,
  save,
  damage,
  trade,
  activity,
  order('next round', 'next-round', 'Start the next round', true),
  order('foes attack', 'declare', 'Queue every foe’s attack'),
  order('morale', 'morale', 'Roll Morale for the fight'),
  order('ambush', 'ambush', 'Open a fight with an ambush'),
  order('chase', 'chase', 'Flee, or give chase'),
  order('harvest', 'harvest', 'Harvest a carcass'),
]
