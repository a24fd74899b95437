/** One action for several characters: what is alike for them all is asked once. */
import { checked, fallbackOf } from '@main/rules/core/answers'
import type { InputQuestion } from '@main/rules/core/answers'
import { objection, pickCharacters, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import type { Procedure, Question, Reply } from '@main/rules/core/procedure'
import type { Table } from '@main/rules/core/table'
import type { Answer, Answers } from '@shared/calls'
import { refusalOf, refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import { saidOf } from './one-entry'

/** More names than this would crowd out the action's own questions. */
const MOST_SHOWN = 8

/** Where an answer is one member's alone. */
export const ownKey = ({ id }: { id: string }, key: string): string => `${id}/${key}`

/** The GM can take anyone out, or put back one who is not among the `usual`. */
export function* askGroup(
  table: Table,
  ids: string[],
  usual: (who: Character) => boolean = () => true,
): Procedure<Character[]> {
  const from = [...new Set(ids)].map((id) => table.character(id))
  const alive = from.filter((who) => !isDead(table, who))
  const likely = alive.filter(usual)
  const chosen = yield* pickCharacters({
    key: 'group',
    label: 'Who',
    from,
    fallback: [likely, alive].find(({ length }) => length > 0) ?? from,
    tucked: from.length > MOST_SHOWN,
  })
  return chosen.length > 0 ? chosen : refuse('Nobody is chosen.')
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other)

class Together {
  /** Asked of one member under its plain key, and so open to the rest. */
  private readonly shared = new Map<string, { question: InputQuestion; reply: Answer }>()
  private readonly remarks = new Set<string>()

  constructor(
    private readonly people: Character[],
    private readonly given: Answers,
  ) {}

  *run(who: Character, procedure: Procedure<unknown>): Procedure {
    const own = <Asked extends Question>(question: Asked): Asked => ({
      ...question,
      key: ownKey(who, question.key),
      row: question.kind === 'objection' ? undefined : (question.row ?? who.name),
    })
    const asked = new Set<string>()
    let hasRolled = false
    let reply: Reply
    for (let next = procedure.next(); !next.done; next = procedure.next(reply)) {
      const step = next.value
      reply = undefined
      if (Array.isArray(step) || step.kind === 'roll') {
        hasRolled ||= Array.isArray(step) ? step.some((each) => !each.isPrelude) : !step.isPrelude
        reply = yield Array.isArray(step) ? step.map(own) : own(step)
      } else if (step.kind === 'title') {
        if (who === this.people[0]) yield* title(this.retitled(who, step.text))
      } else if (step.kind === 'remark') {
        if (hasRolled || !step.text || !this.remarks.has(step.text)) yield step
        this.remarks.add(step.text ?? '')
      } else {
        // What is decided once the dice have fallen is each one's own affair.
        const isOpen = !hasRolled || step.key in this.given
        const isOwn = !isOpen || asked.has(step.key) || ownKey(who, step.key) in this.given
        asked.add(step.key)
        reply = (isOwn ? undefined : yield* this.share(step)) ?? (yield own(step))
      }
    }
  }

  /** Undefined if the answer that another was given does not suit this one. */
  private *share(question: InputQuestion): Procedure<Answer | undefined> {
    const first = this.shared.get(question.key)
    if (!first) {
      const reply = (yield question) as Answer
      this.shared.set(question.key, { question, reply })
      return reply
    }
    const isAlike =
      question.kind === 'objection'
        ? question.label === first.question.label
        : question.key in this.given ||
          !isSame(first.reply, fallbackOf(first.question)) ||
          isSame(first.reply, fallbackOf(question))
    const suits = isAlike && !refusalOf(() => checked(question, first.reply))
    return suits ? checked(question, first.reply) : undefined
  }

  private retitled({ name }: Character, text: string): string {
    const rest = text.slice(name.length)
    return text.startsWith(name) && /^[ :]/.test(rest)
      ? saidOf(this.people, rest)
      : text.replace(name, () => rollCall(this.people))
  }
}

/** Runs a procedure for each in turn. `given` are the answers that came with the call. */
export function* together(
  table: Table,
  people: Character[],
  run: (who: Character) => Procedure<unknown>,
  given: Answers = {},
): Procedure {
  const [only, second] = people
  if (only && !second) return void (yield* run(only))
  const all = new Together(people, given)
  const { now } = table
  for (const who of people) {
    if (who === second && table.now !== now && !table.fight)
      yield* objection(table, 'in-turn', 'This takes time, and each would take theirs in turn.')
    yield* all.run(who, run(who))
  }
}
