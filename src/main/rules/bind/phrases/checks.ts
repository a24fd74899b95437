/** Lines that call for a roll. */
import { DICE_AHEAD } from '@shared/calls'
import type { Answers } from '@shared/calls'
import { folded, readNumber } from '@shared/words'
import { isDice } from '../../core/verb-phrase'
import { named, someone } from '../../core/phrase'
import type { Opening, Phrase } from '../../core/phrase'
import { WATCHING } from '../character/numbers'
import { isDown } from '../character/pools'
import { skillsInPlay } from '../checks/pairs'
import type { Character, Table } from '../model/game'
import { DEFAULT_TN } from '../model/outcome'
import type { Task } from '../model/task'
import { ATTRIBUTES, pairName, SHORT_NAMES } from '../model/traits'
import type { Pair } from '../model/traits'
import { activities } from '../tasks/activities'
import { NEW_TASK } from '../tasks/new-task'
import { settingOf, taskLike } from '../tasks/open-tasks'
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

const MANNERS = ['resting', 'secret']
const SWITCHES = [...MANNERS, 'banding', 'new']

/** Any TN and switches in any order, and then any dice. Whoever gives dice has rolled afresh. */
function terms(words: string[], hasTn = true): { tn?: number; answers: Answers; said: string[] } {
  const said = SWITCHES.filter((word) => words.map(folded).includes(word))
  const manner = MANNERS.filter((word) => said.includes(word))
  const rest = without(words, ...SWITCHES, 'task', ...(hasTn ? ['tn', 'at', 'vs', 'against'] : []))
  const tn = hasTn ? readNumber((rest[0] ?? '').replace(/^tn/i, '')) : undefined
  const dice = leftoverDice(rest.slice(tn === undefined ? 0 : 1))
  const answers = {
    ...dice,
    ...(tn !== undefined && { tn }),
    ...(manner.length > 0 && { manner }),
    ...(said.includes('banding') && { company: 'band' }),
    ...((said.includes('new') || DICE_AHEAD in dice) && { [NEW_TASK]: true }),
  }
  return { tn, answers, said }
}

function pairIn(words: string[], table: Table): Opening<Pair> | undefined {
  const attribute = named(words, ATTRIBUTES, (each) => [each, SHORT_NAMES[each]])
  const skill = attribute && named(attribute.rest, skillsInPlay(table), (each) => [each])
  return skill && { found: { attribute: attribute.found, skill: skill.found }, rest: skill.rest }
}

/** "vs goblin 1", and then the pair that it resists with, if that is not Wits + Vigilance. */
function resistance(
  words: string[],
  table: Table,
): { text: string; answers: Answers; rest: string[] } | undefined {
  const at = words.findIndex((word) => /^(vs\.?|against|resisted)$/i.test(word))
  const rival = at < 0 ? undefined : someone(without(words.slice(at + 1), 'by', 'the'), table)
  if (!rival) return undefined
  const { id, name } = rival.found
  const { found: pair = WATCHING, rest = rival.rest } =
    pairIn(without(rival.rest, 'with'), table) ?? {}
  const theirs = { 'their-attribute': pair.attribute, 'their-skill': pair.skill }
  return {
    text: `against ${name}’s ${pairName(pair)}`,
    answers: { resister: id, ...theirs },
    rest: [...words.slice(0, at), ...rest],
  }
}

/** Warns, before Enter, of what becomes of dice that are already on the table. */
function sequel(table: Table, who: Character, task: Task | undefined, isNew: boolean): string[] {
  if (!task || task.setting !== settingOf(table, who)) return []
  return [
    isNew ? `a new task, in place of the ${task.natural}` : `reading the same ${task.natural}`,
  ]
}

export const check: Phrase<Table> = {
  example: 'marl wits vigilance 9',
  meaning:
    'A check, at TN 7 unless you give one. Start with “troupe” for everyone; add “resting”, “secret”, “banding”, “new” for fresh dice, or “vs goblin 1”.',
  read(words, table) {
    const who = roller(words, table)
    const rest = without(
      who?.rest.flatMap((word) => word.split(/(?<=\p{L})\+(?=\p{L})/u)) ?? [],
      'and',
      '+',
      'rolls',
    )
    const pair = pairIn(rest, table)
    if (!who || !pair) return undefined
    const rival = resistance(pair.rest, table)
    const { tn = DEFAULT_TN, answers, said } = terms(rival?.rest ?? pair.rest, !rival)
    const open = rival ? undefined : taskLike(table, { ...pair.found, name: '', tn })
    return {
      summary: [
        `${who.name} rolls ${pairName(pair.found)} ${rival?.text ?? `at TN ${tn}`}`,
        ...said.filter((word) => word !== 'new'),
        ...sequel(table, who.found, open, NEW_TASK in answers),
      ].join(', '),
      call: {
        id: 'check',
        actor: who.found.id,
        answers: { ...pair.found, ...who.answers, ...rival?.answers, ...answers },
      },
      implied: [NEW_TASK],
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
      (word) => isDice(word) || /^(tn\d*|resting|secret|banding|new)$/i.test(word),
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
      implied: [NEW_TASK],
    }
  },
}
