import type { Procedure } from '../core/procedure'
import type { Time } from './budget'
import type { Figure, HexTable, Wait } from './game'

/** A figure in the middle of an action. */
export interface Doing {
  table: HexTable
  actor: Figure
  /** Whose deed set this one off, if it was held with Wait. */
  provoker?: Figure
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
  time: Time | ((actor: Figure) => Time)
  instant?: boolean
  /** It may follow a Move in the same turn, and so make it a Move and Attack. */
  canFinishMove?: boolean
  /** It means nothing outside a fight. */
  needsFight?: boolean
  /** Whether to list it at all. */
  suits?(actor: Figure, table: HexTable): boolean
  /** What speaks against it, time apart. */
  whyNot?(actor: Figure, table: HexTable): string | undefined
  perform(doing: Doing): Procedure
}

export const timeOf = ({ time }: Deed, actor: Figure): Time =>
  typeof time === 'function' ? time(actor) : time
