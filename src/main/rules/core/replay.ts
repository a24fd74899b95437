import { DICE_AHEAD } from '@shared/calls'
import type { Remark } from '@shared/actions'
import type { Answer, Answers } from '@shared/calls'
import { Refusal } from '@shared/refusal'
import { bonusOf, checked, fallbackOf, rolled } from './answers'
import type { InputQuestion } from './answers'
import { throwDice } from './dice/evaluate'
import { parsed } from './dice/parse'
import { diceCount, diceWords, readDice } from './dice/typed'
import type { Procedure, Question, Reply, Rolled, RollQuestion, Step } from './procedure'

export interface Asked {
  kind: 'asked'
  /** The question's key, made unique within the run. */
  key: string
  question: Question
  answer?: Answer
  /** What the procedure was given. Missing while the question holds things up. */
  reply?: Answer | Rolled
  problem?: string
}

export interface Replay<Result = unknown> {
  title?: string
  steps: (Asked | Remark)[]
  /** The answers given, plus the faces of any dice thrown during this run. */
  answers: Answers
  waitingFor?: Asked
  /** What the procedure returned, if it came to its end. */
  result?: Result
}

export interface ReplayOptions {
  /** Supplies dice, as they would be typed, for a roll that has none; or leaves it for the GM. */
  diceFor?(question: RollQuestion, key: string): string | undefined
  /** Reads "3 4" as two faces of one roll, not as two rolls. */
  spacedFaces?: boolean
}

class Replayer<Result> {
  readonly replay: Replay<Result>
  /** Dice typed on one line for rolls still to come, and the question they were typed at. */
  private spare: string[] = []
  private spareFrom?: Asked
  private readonly timesAsked = new Map<string, number>()

  constructor(
    answers: Answers,
    private readonly options: ReplayOptions,
  ) {
    this.replay = { steps: [], answers: { ...answers } }
  }

  reply(step: Step): Reply {
    if (Array.isArray(step)) return step.map((question) => this.ask(question)) as Rolled[]
    if (step.kind === 'title') this.replay.title = step.text
    else if (step.kind === 'remark') this.replay.steps.push(step)
    else return this.ask(step)
  }

  /** Typed dice are never dropped in silence. */
  finish(): void {
    const unused = this.replay.answers[DICE_AHEAD] || this.spare.join(' ')
    if (!unused) return
    const problem = `“${String(unused)}” has no roll to go to.`
    if (!this.spareFrom) throw new Refusal(problem)
    this.replay.waitingFor = Object.assign(this.spareFrom, { problem })
  }

  private ask(question: Question): Reply {
    const asked: Asked = { kind: 'asked', key: this.keyFor(question), question }
    this.replay.steps.push(asked)
    try {
      asked.reply =
        question.kind === 'roll' ? this.readRoll(asked, question) : this.readInput(asked, question)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      asked.problem = error.message
    }
    if (asked.reply === undefined) this.replay.waitingFor ??= asked
    return asked.reply
  }

  /** A roll's key includes its dice: a changed modifier keeps them, but other dice ask afresh. */
  private keyFor(question: Question): string {
    const key = question.kind === 'roll' ? `${question.key}:${question.dice}` : question.key
    const times = (this.timesAsked.get(key) ?? 0) + 1
    this.timesAsked.set(key, times)
    return times === 1 ? key : `${key}#${times}`
  }

  private readInput(asked: Asked, question: InputQuestion): Answer | undefined {
    const given = this.replay.answers[asked.key]
    asked.answer = given ?? fallbackOf(question)
    if (given !== undefined) asked.answer = checked(question, given)
    return asked.answer
  }

  private readRoll(asked: Asked, question: RollQuestion): Rolled | undefined {
    const dice = parsed(question.dice)
    if (diceCount(dice) === 0)
      return rolled(
        question,
        throwDice(dice, () => 0),
      )

    const { [DICE_AHEAD]: ahead, ...others } = this.replay.answers
    if (ahead && !question.isPrelude) this.replay.answers = { ...others, [asked.key]: ahead }
    const { answers } = this.replay
    if (!answers[asked.key] && this.spare.length === 0) {
      const supplied = this.options.diceFor?.(question, asked.key)
      if (supplied) answers[asked.key] = supplied
    }
    asked.answer = answers[asked.key]
    const typed = diceWords(String(asked.answer ?? ''))
    if (typed.length > 0) {
      this.spare = [...typed, ...this.spare]
      this.spareFrom = asked
    }

    const [first] = this.spare
    if (first === undefined) return undefined
    const { needsFaces, isOpen } = question
    const isSpaced = (this.options.spacedFaces || needsFaces) && /^-?\d+$/.test(first)
    const word = this.spare.splice(0, isSpaced ? diceCount(dice) : 1).join('+')
    return rolled(question, readDice(dice, word, { bonus: bonusOf(question), needsFaces, isOpen }))
  }
}

/** Runs a procedure as far as the answers take it. */
export function replay<Result>(
  procedure: Procedure<Result>,
  answers: Answers,
  options: ReplayOptions = {},
): Replay<Result> {
  const replayer = new Replayer<Result>(answers, options)
  let next = procedure.next()
  while (!next.done) {
    const reply = replayer.reply(next.value)
    if (replayer.replay.waitingFor) return replayer.replay
    next = procedure.next(reply)
  }
  replayer.finish()
  return { ...replayer.replay, result: next.value }
}
