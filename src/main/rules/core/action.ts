import type { Button } from '@shared/calls'
import type { Character } from './character'
import type { Procedure } from './procedure'
import type { Game, Table } from './table'

interface Named {
  /** Kebab-case, unique within the ruleset. */
  id: string
  label: string
  icon?: string
  /** A letter that starts it. E, I, N, R and T, B and F belong to the frame. */
  key?: string
  /** Applies at once, skipping the resolver, unless a question has no answer. */
  instant?: boolean
  /** It can hurt someone, so the resolver shows the expected harm. */
  isAttack?: boolean
}

/** How an action stands now: what it would cost, and why the rules advise against it. */
export type Offer = Pick<Button, 'cost' | 'whyNot'>

/** Something that one character does. If the call names no actor, the GM is asked who. */
export interface CharacterAction<G extends Game = Game> extends Named {
  /** The heading that it is listed under, beside the selected character. */
  group: string
  /** Undefined keeps it off that list: it does not apply, or another button starts it. */
  offer(table: Table<G>, actor: Character<G['sheet']>): Offer | undefined
  /** Whom it is aimed at is asked under the key "target", which a click on a foe answers. */
  run(table: Table<G>, actor: Character<G['sheet']>): Procedure
}

/** Something that the table does as a whole, such as starting the next round. */
export interface TableAction<G extends Game = Game> extends Named {
  /** Where its button stands. Without one, only other buttons and the command bar start it. */
  place?: 'table' | 'party' | 'bestiary'
  run(table: Table<G>): Procedure
}

export type Action<G extends Game = Game> = CharacterAction<G> | TableAction<G>

export const needsActor = <G extends Game>(action: Action<G>): action is CharacterAction<G> =>
  'offer' in action
