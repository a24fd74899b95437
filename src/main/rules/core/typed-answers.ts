/**
 * Nothing typed on the command bar is ignored without a word, and no phrase need see to that. A
 * word that its phrase does not read is refused, and an answer that its action never asks for is
 * objected to.
 */
import type { Reading } from '@shared/actions'
import { DICE_AHEAD } from '@shared/calls'
import type { ActionCall, Answer, Answers } from '@shared/calls'
import { refusalOf, refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { objection } from './ask'
import { isDead } from './incapacity'
import type { Phrase } from './phrase'
import type { Procedure, Step } from './procedure'
import type { Table } from './table'

/** Holds "cr:cr 30" for each answer that was typed: its key, and the words. */
export const TYPED = 'typed'

/** Other words that could stand in a word's place, and would mean something else if it is read. */
const standIns = (word: string): string[] =>
  /\d/.test(word)
    ? ['qzx', word.replace(/\d+(?!.*\d)/, (digits) => `${Number(digits) + 1}`)]
    : ['qzx']

/** A word is unread if the line means the same with another in its place. */
function unreadWords<On extends Table>(
  phrase: Phrase<On>,
  words: string[],
  table: On,
  call: ActionCall,
): string[] {
  const meaning = JSON.stringify(call)
  const meansTheSame = (other: string[]): boolean => {
    let isSame = false
    refusalOf(
      () =>
        (isSame =
          JSON.stringify(phrase.read([...other], table, other.join(' '))?.call) === meaning),
    )
    return isSame
  }
  // The words of a note are all in its text, and need not be tried one by one.
  const prose = Object.values(call.answers ?? {}).flatMap((answer) =>
    typeof answer === 'string' ? answer.split(/\s+/) : [],
  )
  const kept = new Set(words.length > 12 ? prose : [])
  return words.filter(
    (word, at) =>
      !kept.has(word) &&
      standIns(word).some((other) => other !== word && meansTheSame(words.with(at, other))),
  )
}

/** The part of the line that gave an answer, as nearly as can be told. */
function wordsFor(table: Table, line: string, key: string, answer: Answer): string {
  const values = [answer].flat().map((each) => (typeof each === 'object' ? '' : String(each)))
  const names = values.flatMap((value) => table.find(value)?.name ?? [])
  const said = ` ${folded(line)} `
  const words = [`${key} ${values[0]}`, ...values, key].find((each) =>
    said.includes(` ${folded(each)} `),
  )
  return names.join(' and ') || (words ?? '')
}

/** What a phrase makes of a line, held to all of its words. */
export function readWhole<On extends Table>(
  phrase: Phrase<On>,
  words: string[],
  table: On,
  line = words.join(' '),
): Reading | undefined {
  const read = phrase.read([...words], table, line)
  // A group's line is read whole for the first of its members.
  if (!read || read.call.group) return read
  const { implied = [], ...reading } = read
  const { call } = reading
  const unread = unreadWords(phrase, words, table, call)
  if (unread.length > 0) refuse(`“${unread.join(' ')}” would be left out of “${reading.summary}”.`)
  const marks = Object.entries(call.answers ?? {})
    .filter(([key, answer]) => key !== DICE_AHEAD && answer !== '' && !implied.includes(key))
    .map(([key, answer]) => `${key}:${wordsFor(table, line, key, answer)}`)
  return marks.length > 0
    ? { ...reading, call: { ...call, answers: { ...call.answers, [TYPED]: marks } } }
    : reading
}

/** The dead are left out of most choices, and whoever typed the name is owed the reason. */
function refuseTheDead(table: Table, step: Step, answers: Answers): void {
  if (Array.isArray(step) || step.kind !== 'choice' || !step.ofCharacters) return
  const id = answers[step.key]
  const who =
    typeof id === 'string' && !step.options.some(({ value }) => value === id) && table.find(id)
  if (who && isDead(table, who)) refuse(`${who.name} is dead.`)
}

/** Runs an action, and objects at its end to any typed answer that it neither asked for nor read. */
export function* heeding<Result>(
  table: Table,
  call: ActionCall,
  run: (call: ActionCall) => Procedure<Result>,
): Procedure<Result> {
  const { answers = {}, group = [] } = call
  const marks = answers[TYPED]
  if (!Array.isArray(marks)) return yield* run(call)
  const heeded = new Set<string | symbol>()
  const watched = new Proxy(answers, {
    get: (all, key) => (heeded.add(key), Reflect.get(all, key)),
  })
  const procedure = run({ ...call, answers: watched })
  let next = procedure.next()
  for (; !next.done; next = procedure.next(yield next.value)) {
    if (!('key' in next.value)) continue
    // Asked a second time, the key is no longer the one that was typed.
    if (!heeded.has(next.value.key)) refuseTheDead(table, next.value, answers)
    heeded.add(next.value.key)
  }
  const unasked = marks
    .map((mark) => mark.split(':'))
    .filter(([key = '']) => !heeded.has(key) && !group.some((id) => heeded.has(`${id}/${key}`)))
  const words = unasked.flatMap(([, ...parts]) => parts.join(':') || []).join(' ')
  const reason = `${words ? `“${words}”` : 'Part of what was typed'} has no bearing on this, and would be left out.`
  if (unasked[0]) yield* objection(table, `unasked-${unasked[0][0]}`, reason)
  return next.value
}
