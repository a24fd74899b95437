import type { ActionCall, Button } from '@shared/calls'
import type { Ref } from '@shared/ref'
import { checkAble, isDead, whyUnable } from './incapacity'
import type { Need } from './incapacity'
import type { Procedure } from './procedure'
import type { Table } from './table'

interface Named {
  /** Kebab-case, unique within the campaign. Stored steps and the log's buttons hold it. */
  id: string
  label: string
  icon?: string
  /** A letter that starts it. E, I, N, R and T, B, F and J belong to the frame. */
  key?: string
  /** Applies at once, skipping the resolver, unless a question has no answer. */
  instant?: boolean
  /** It makes a character, or the like: a long form, which gets the middle of the screen. */
  isForm?: boolean
  /** It can hurt someone, so the resolver shows the expected harm. */
  isAttack?: boolean
}

/** How an action stands now: what it would cost, and why the rules advise against it. */
export type Offer = Pick<Button, 'cost' | 'whyNot'>

/** The record that an action made, if the window should go on to it. */
export type Made = Ref | void

type CharacterOn<On extends Table> = ReturnType<On['character']>

/** Something that one character does. If the call names no actor, the GM is asked who. */
export interface CharacterAction<On extends Table = Table> extends Named {
  /** The heading that it is listed under, beside the selected character. */
  group: string
  /** Of its actor. Left out, they must be able to act: what merely befalls them needs only life. */
  needs?: Need
  /** Said of a group, it leaves out those who are not offered it. */
  isEarned?: boolean
  /** Undefined keeps it off that list: it does not apply, or another button starts it. */
  offer(table: On, actor: CharacterOn<On>): Offer | undefined
  /** Whom it is aimed at is asked under the key "target", which a click on a foe answers. */
  run(table: On, actor: CharacterOn<On>): Procedure<Made>
}

/** Something that the table does as a whole, such as starting the next round. */
export interface TableAction<On extends Table = Table> extends Named {
  /** Where its button stands. Without one, only other buttons and the command bar start it. */
  place?: 'table' | 'party' | 'bestiary'
  /** It sees to `call.group` itself. Any other action is run once for each member. */
  takesGroup?: boolean
  run(table: On, call: ActionCall): Procedure<Made>
}

/** A ruleset's or a feature's: they differ only in how much of the table they know. */
export type Action<On extends Table = Table> = CharacterAction<On> | TableAction<On>

export const needsActor = <On extends Table>(action: Action<On>): action is CharacterAction<On> =>
  'offer' in action

/** The action's own offer, unless its actor is in no state for it. */
export function offerTo<On extends Table>(
  table: On,
  action: CharacterAction<On>,
  actor: CharacterOn<On>,
): Offer | undefined {
  const { needs = 'ability' } = action
  if (needs !== 'nothing' && isDead(table, actor)) return undefined
  const offer = action.offer(table, actor)
  const whyNot = needs === 'ability' && whyUnable(table, actor)
  return offer && whyNot ? { ...offer, whyNot } : offer
}

/** Every character's action starts here, so none need ask whether its actor can act. */
export function* runBy<On extends Table>(
  table: On,
  action: CharacterAction<On>,
  actor: CharacterOn<On>,
): Procedure<Made> {
  yield* checkAble(table, actor, action.needs)
  return yield* action.run(table, actor)
}
