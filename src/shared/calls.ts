import type { Cell } from './geometry/grid'

/** A roll's answer is the text typed for it, whether the GM or the app threw the dice. */
export type Answer = string | number | boolean | string[] | Cell

export type Answers = Record<string, Answer>

/** The answer that holds dice typed before any roll was asked. It goes to the first. */
export const DICE_AHEAD = 'dice'

/** The action that a dragged token starts. */
export const MOVE_TOKEN = 'move-token'

/** The action that hurts anyone in any game, with one roll for a whole group. */
export const TAKE_HARM = 'take-harm'

export const POWER_ACTIONS = { use: 'use-power', write: 'write-power', remove: 'remove-power' }

/** The action that brings creatures into play. */
export const SUMMON = 'summon'

/** What an action was started from on the battlemap. */
export interface OnMap {
  /** Whoever it brings into play stands here. */
  cell?: Cell
  /** The id of a template, which goes once the action is done. */
  template?: string
}

/** An action to run. Whatever is known already, such as the target, comes as answers. */
export interface ActionCall {
  id: string
  actor?: string
  /** In place of an actor: each of these does it in turn, as one step with one entry in the log. */
  group?: string[]
  answers?: Answers
  /** The id of the map that the GM is looking at, if play is somewhere else. */
  lookingAt?: string
  onMap?: OnMap
}

export interface Button {
  label: string
  call: ActionCall
  icon?: string
  /** A letter that presses it while the cursor is in no text box. */
  key?: string
  cost?: string
  /** Why the rules advise against it. It can still be pressed, and then offers Overrule. */
  whyNot?: string
  /** Applies at once, skipping the resolver, unless a question has no answer. */
  instant?: boolean
  look?: 'primary' | 'chosen'
}
