/** Lines that call for a roll. */
import type { Answers } from '@shared/calls'
import { folded, readNumber } from '@shared/words'
import { isDice } from '../../core/deed-phrase'
import { named, someone } from '../../core/phrase'
import type { Opening, Phrase } from '../../core/phrase'
import { isDown } from '../character/pools'
import { skillsInPlay } from '../checks/pairs'
import type { Character, Table } from '../model/game'
import { DEFAULT_TN } from '../model/outcome'
import { ATTRIBUTES, pairName, SHORT_NAMES } from '../model/traits'
import { activities } from '../tasks/activities'
import { leftoverDice, without } from './words'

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
    ...leftoverDice(rest.slice(tn === undefined ? 0 : 1)),
    ...(tn !== undefined && { tn }),
    ...(manner.length > 0 && { manner }),
    ...(all.includes('banding') && { company: 'band' }),
  }
  return { tn, answers, manner }
}

export const check: Phrase<Table> = {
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

export const activity: Phrase<Table> = {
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
