/** Checks, harm and steps call on each other. They meet here, so that no two import each other. */
import type { Procedure } from '../../core/procedure'
import type { GameSpec } from '../language/schema'
import type { Damage } from '../model/abilities'
import type { Scope, Value } from '../model/game'
import type { Model } from '../model/model'

export type Answers = Record<string, Value>

export interface Result {
  passed: boolean
  total: number
}

/** So much damage of one type. */
export type Blow = Pick<Damage, 'type'> & { amount: number }

export interface Hurting {
  /** The log's line, given "6 fire damage" or "no damage". */
  worded?(damage: string): string
  detail?: string
  isCritical?: boolean
}

export type GameEvent = keyof GameSpec['events']

export interface Engine extends Model {
  /** A check, action or rest. It asks whatever is not answered. */
  perform(key: string, scope: Scope, answers?: Answers): Procedure<Result>
  /** Harms `scope.who`. Its `target` is whoever did it. */
  hurt(scope: Scope, blows: Blow[], how?: Hurting): Procedure
  /** Whether anything is due is settled when it is called, so run the result at once. */
  happen(event: GameEvent, scope: Scope): Procedure
}

/** The id of the action that starts a check, action or rest. */
export const actionId = (key: string): string =>
  `game-${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
