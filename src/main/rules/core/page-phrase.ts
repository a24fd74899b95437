/** Words that a game's books print for a roll, which a page then offers to play. */
import type { Answers } from '@shared/calls'
import { pickCharacter } from './ask'
import type { Made } from './action'
import { checkAble, living } from './incapacity'
import type { Need } from './incapacity'
import type { Procedure, Question, Reply } from './procedure'
import type { Table } from './table'

type CharacterOn<On extends Table> = ReturnType<On['character']>

/** The named groups of a pattern that has matched. */
export type Parts = Partial<Record<string, string>>

export interface PagePhrase<On extends Table = Table> {
  /** Kebab-case, unique within the ruleset. Stored steps hold it. */
  id: string
  /** Words that it plays, for help and for the contract test. */
  example: string
  /** It is rolled against whoever is chosen, not by them, so a good roll is bad for them. */
  isAgainst?: boolean
  /** It simply befalls whoever is chosen, and is no check to pass. */
  isEffect?: boolean
  /** In a game that reads the same dice again for the same task, the defaults for a new one. */
  afresh?: Answers
  /** The source of a regular expression. It is matched to whole words, ignoring case. */
  pattern(table: On): string
  run(table: On, parts: Parts, selected?: CharacterOn<On>): Procedure<Made>
}

/** A pattern for any one of some names. */
export const anyOf = (names: readonly string[]): string =>
  `(?:${names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|')})`

/** A pattern for what follows a name: "…, TN 9", "… at TN 9" or "… (TN 9)". */
export const aside = (pattern: string): string =>
  String.raw`(?:,? (?:at |vs\.? |against )?| [([](?=[^()[\]]{1,40}[)\]]))(?:${pattern})(?:(?<=[([][^()[\]]{1,40})[)\]])?`

/** Whoever is selected, whom the GM can still change. With nobody, the GM is asked. */
export function* whoRolls<On extends Table>(
  table: On,
  selected?: CharacterOn<On>,
  canRoll: (someone: CharacterOn<On>) => boolean = () => true,
  need?: Need,
): Procedure<CharacterOn<On>> {
  const from = (living(table) as CharacterOn<On>[]).filter(canRoll)
  const fallback = from.find(({ id }) => id === selected?.id)
  const who = yield* pickCharacter({ key: 'actor', label: 'Who', from, fallback, tucked: true })
  yield* checkAble(table, who, need)
  return who
}

function suggested(question: Question, answers: Partial<Answers>): Question {
  const fallback = answers[question.key]
  if (fallback === undefined || question.kind === 'roll') return question
  const isOnOffer =
    question.kind !== 'choice' || question.options.some(({ value }) => value === fallback)
  return isOnOffer ? ({ ...question, fallback, tucked: true } as Question) : question
}

/** Runs a procedure with what the page says as its defaults, tucked away but open to change. */
export function* suggesting<Result>(
  answers: Partial<Answers>,
  procedure: Procedure<Result>,
): Procedure<Result> {
  let next = procedure.next()
  while (!next.done) {
    const step = next.value
    const reply: Reply = yield 'key' in step ? suggested(step, answers) : step
    next = procedure.next(reply)
  }
  return next.value
}
