import type { Block, Tone } from './blocks'
import type { ActionCall, Answer, Answers } from './calls'
import type { Term } from './explained'
import type { Cell } from './geometry/grid'
import type { Weight } from './log'

/** A name, or a name and then the others by which it is found. */
export type ListEntry = string | string[]

export interface Option {
  value: string
  label: string
  hint?: string
  whyNot?: string
}

export interface Prompt {
  /** Names the answer. A key asked again in one run gets "#2", "#3" and so on. */
  key: string
  label: string
  /** Neighbouring questions that name the same row are laid out side by side under it. */
  row?: string
  /** Rarely changed, so kept behind "More". */
  tucked?: boolean
}

export interface ChoicePrompt extends Prompt {
  kind: 'choice'
  options: Option[]
  /** The options are characters' ids, so a click on a card or token answers. */
  ofCharacters?: boolean
  /** Shown as buttons however many there are, and never as a search. */
  laidOut?: boolean
}

export interface TogglesPrompt extends Prompt {
  kind: 'toggles'
  options: Option[]
  /** The options are those whom an area may catch, so the map rings the ticked. */
  ofCharacters?: boolean
  /** How many options to show before "More". */
  shown?: number
}

export interface NumberPrompt extends Prompt {
  kind: 'number'
  min?: number
  max?: number
  fractional?: boolean
}

export interface TextPrompt extends Prompt {
  kind: 'text'
  placeholder?: string
  /** A sentence or two, in a box that grows. */
  isLong?: boolean
  suggestions?: string[]
  /** It is a list, and each entry completes from these. */
  entries?: ListEntry[]
}

/** Answered by a click on the battlemap. */
export interface CellPrompt extends Prompt {
  kind: 'cell'
}

/** The rules advise against going on. The label says why; the only answer is Overrule. */
export interface ObjectionPrompt extends Prompt {
  kind: 'objection'
}

/** Not a question: something to tell or show the GM at this point. */
export interface Remark {
  kind: 'remark'
  text?: string
  tone?: Tone
  /** A running total, which stays in view however long the form is. */
  isPinned?: boolean
  blocks?: Block[]
  /** Cells to light up on the battlemap, such as a cone or the line of a charge. */
  cells?: Cell[]
}

export interface Chance {
  label: string
  tone: Tone
  chance: number
}

export interface RollView extends Prompt {
  kind: 'roll'
  dice: string
  terms: Term[]
  against?: { label: string; terms: Term[] }
  by?: string
  /** The GM throws it, not a player. */
  gm?: boolean
  needsFaces: boolean
  chances: Chance[]
  /** What was read from the answer, such as "3 and 4, total 10". */
  reading?: string
}

type InputPrompt =
  ChoicePrompt | TogglesPrompt | NumberPrompt | TextPrompt | CellPrompt | ObjectionPrompt

export type QuestionView = (InputPrompt | RollView) & {
  answer?: Answer
  /** Why the answer given cannot be used. */
  problem?: string
}

/** An action as far as its answers take it. Nothing in it has happened yet. */
export interface ResolverView {
  title: string
  steps: (QuestionView | Remark)[]
  /** The answers sent, with the faces of any dice that the app has just rolled. */
  answers: Answers
  /** The key of the first question that holds things up, or null if the action can be applied. */
  waitingFor: string | null
  /** The log lines so far. */
  preview: { text: string; weight?: Weight }[]
  /** It is an attack that waits for dice, so `action.outlook` has something to say. */
  hasOutlook: boolean
  /** A long form, which gets the middle of the screen and starts at its first question. */
  isForm: boolean
}

/** What the command bar understood, shown before Enter. */
export interface Reading {
  summary: string
  call: ActionCall
  instant?: boolean
}
