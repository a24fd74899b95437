/**
 * A rule is a procedure: a generator that asks questions and edits the table. It draws no dice
 * and reads no clock, so the same answers always give the same result.
 */
import type { CellPrompt, Chance, ChoicePrompt, NumberPrompt } from '@shared/actions'
import type { ObjectionPrompt, Prompt, Remark, TextPrompt, TogglesPrompt } from '@shared/actions'
import type { Tone } from '@shared/blocks'
import type { Answer } from '@shared/calls'
import type { Term } from '@shared/explained'
import type { Cell } from '@shared/geometry/grid'

/** An outcome of a roll: totals above the band before, up to and including `upTo`. */
export interface Band {
  label: string
  tone: Tone
  /** Left out of the last band. */
  upTo?: number
}

export interface RollQuestion extends Prompt {
  kind: 'roll'
  /** In the dice language, written as the rulebook would: "2D6". Modifiers belong in `terms`. */
  dice: string
  terms?: Term[]
  /** The number to beat or roll under, such as a TN. It is shown, not applied. */
  against?: { label: string; terms: Term[] }
  /** Lowest totals first. Bands that share a label are shown as one. */
  bands?: Band[]
  /** In place of `bands`, where the outcome hangs on the faces. */
  chances?: Chance[]
  /** Nothing that follows depends on the total within a band, so odds try one from each. */
  onlyBandMatters?: boolean
  /** Who throws, by name. */
  by?: string
  /** The GM's own dice, which can be set to roll themselves. */
  gm?: boolean
  /** Thrown by the app without asking, as the GM's dice are during days of travel. */
  selfRolled?: boolean
  needsFaces?: boolean
  /** The thrower keeps their own bonus, so a total beyond what these dice can show is believed. */
  isOpen?: boolean
  /** It only leads up to the action, as initiative does. Dice typed with a command pass it by. */
  isPrelude?: boolean
}

export interface Rolled {
  /** The dice with their terms. */
  total: number
  /** The dice alone. */
  natural: number
  /** Empty if only a sum was given, which `needsFaces` rules out. */
  faces: number[]
}

/** A question with a `fallback` never holds things up: the GM can change it, or leave it. */
export type Question =
  | RollQuestion
  | (ChoicePrompt & { fallback?: string })
  | (TogglesPrompt & { fallback: string[] })
  | (NumberPrompt & { fallback?: number })
  | (TextPrompt & { fallback?: string })
  | (CellPrompt & { fallback?: Cell })
  | ObjectionPrompt

export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>

/** What the action is called, in the resolver and on Undo. */
interface Title {
  kind: 'title'
  text: string
}

/** Several rolls can be asked at once, so that a whole group's dice go in one grid. */
export type Step = Question | RollQuestion[] | Remark | Title

export type Reply = Answer | Rolled | Rolled[] | undefined

export type Procedure<Result = void> = Generator<Step, Result, Reply>

/** A procedure that is over already, for a rule with nothing to ask. Making a new one costs more. */
export const DONE: Procedure = (function* () {})()
