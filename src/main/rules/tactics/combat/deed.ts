import type { Answers } from '@shared/calls'
import type { Procedure } from '../../core/procedure'
import type { Character, Table, Wait } from '../model/game'
import type { Time } from './budget'

/** A figure in the middle of an action. */
export interface DeedContext {
  table: Table
  actor: Character
  /** Whose deed set this one off, if it was held with Wait. */
  provoker?: Character
  /** Lets anyone who is waiting for this go first. False if the actor cannot then carry on. */
  provoke(trigger: Wait['on']): Procedure<boolean>
}

/** Something to do with part of a turn. It spends its own time, once it knows what it needs. */
export interface Deed {
  id: string
  label: string
  icon: string
  key?: string
  group: 'Attack' | 'Move and defend' | 'Prepare' | 'Other'
  time: Time | ((actor: Character) => Time)
  instant?: boolean
  /** It may follow a Move in the same turn, and so make it a Move and Attack. */
  canFinishMove?: boolean
  /** It means nothing outside a fight. */
  needsFight?: boolean
  /** Whether to list it at all. */
  suits?(actor: Character, table: Table): boolean
  /** What speaks against it, time apart. */
  whyNot?(actor: Character, table: Table): string | undefined
  /** Outside a fight, asks as much as tells whether it starts one. Its answers are kept. */
  foretell?(table: Table, actor: Character): Procedure<{ isHostile: boolean; answers: Answers }>
  perform(doing: DeedContext): Procedure
}

export const timeOf = ({ time }: Deed, actor: Character): Time =>
  typeof time === 'function' ? time(actor) : time
