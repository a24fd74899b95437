import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded, readNumber } from '@shared/words'
import { diceAhead, isDice } from '../core/verb-phrase'
import { entryNamed } from '../core/list-text'
import { named, someone } from '../core/phrase'
import type { Phrase, PhraseReading } from '../core/phrase'
import type { Character, Table } from './model/game'
import { tables } from './model/tables'
import { modifierInWords } from './rolls/offers'

/** Takes "cr 13" and "horror 2" out of the words. What is left is dice. */
function answersIn(words: string[]): Answers | undefined {
  const [first = '', second = '', ...rest] = words
  const key = folded(first)
  if (key === 'cr' || key === 'horror') {
    const value = readNumber(second) ?? refuse(`Put a number after “${first}”.`)
    const others = answersIn(rest)
    return others && { ...others, [key]: value, ...(key === 'horror' && { sight: 'none' }) }
  }
  if (!words.every(isDice)) return undefined
  return diceAhead(words)
}

function reading(
  summary: string,
  call: { id: string; actor?: Character; answers?: Answers },
  words: string[],
): PhraseReading | undefined {
  const typed = answersIn(words)
  const answers = { ...call.answers, ...typed }
  return (
    typed && { summary, call: { id: call.id, actor: call.actor?.id, answers }, implied: ['sight'] }
  )
}

const CHECKS: Record<string, string> = { stability: 'Stability', status: 'Status' }

const VERBS = [
  { id: 'attack', words: ['attacks', 'attack', 'shoots', 'hits'] },
  { id: 'contest', words: ['contests', 'contest', 'vs'] },
  { id: 'flee', words: ['flees from', 'flees', 'flee'] },
]

const check: Phrase<Table> = {
  example: 'ada stability horror 2 11',
  meaning: 'A Stability or Status check; with no name, for the whole group',
  read(words, table) {
    const { found: actor, rest } = someone(words, table) ?? { rest: words }
    const id = folded(rest[0] ?? '')
    if (!Object.hasOwn(CHECKS, id)) return undefined
    const summary = `${CHECKS[id]} check for ${actor?.name ?? 'the whole group'}`
    return reading(summary, { id: actor ? id : `group-${id}`, actor }, rest.slice(1))
  },
}

const conflict: Phrase<Table> = {
  example: 'ada attacks ghoul 14',
  meaning: 'An attack, or with “contests” or “flees” a Contest',
  read(words, table) {
    const actor = someone(words, table)
    const verb = actor && named(actor.rest, VERBS, (each) => each.words)
    if (!actor || !verb) return undefined
    const target = someone(verb.rest, table)
    const summary = [actor.found.name, verb.found.words[0], target?.found.name ?? '…'].join(' ')
    const answers: Answers = target ? { target: target.found.id } : {}
    return reading(
      summary,
      { id: verb.found.id, actor: actor.found, answers },
      (target ?? verb).rest,
    )
  },
}

/** A listed Skill that they lack gives nothing, and "challenge" leaves the choice open. */
function positivesOf({ sheet: { skills } }: Character): { name: string; positive?: string }[] {
  const lacking = tables().skills.filter((name) => !entryNamed(skills, name))
  return [
    ...skills.map((skill) => ({ name: skill.name, positive: modifierInWords(skill) })),
    // An important actor with no Skills listed rolls alike at everything.
    ...lacking.map((name) => ({ name, positive: skills.length > 0 ? 'none' : undefined })),
    { name: 'challenge' },
  ]
}

const challenge: Phrase<Table> = {
  example: 'ada occult hard 12',
  meaning: 'A Challenge with that Skill. “cr 15” can stand for the difficulty',
  read(words, table) {
    const actor = someone(words, table)
    const skill = actor && named(actor.rest, positivesOf(actor.found), ({ name }) => [name])
    if (!actor || !skill) return undefined
    const { name, positive } = skill.found
    const task = named(skill.rest, tables().difficulties, (each) => [each.name])
    const answers = { ...(positive && { positive }), ...(task && { difficulty: task.found.name }) }
    const using = positive === 'none' ? ` without ${name}` : positive ? ` with ${positive}` : ''
    const call = { id: 'challenge', actor: actor.found, answers }
    return reading(`${actor.found.name} faces a Challenge${using}`, call, (task ?? skill).rest)
  },
}

const endScene: Phrase<Table> = {
  example: 'end scene',
  meaning: 'Ends the scene',
  read: (words) =>
    /^end (the )?scene$/.test(folded(words.join(' ')))
      ? { summary: 'End the scene', call: { id: 'end-scene' } }
      : undefined,
}

export const phrases = [check, conflict, challenge, endScene]
