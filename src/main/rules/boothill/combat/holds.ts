import { refuse } from '@shared/refusal'
import { fighters } from '../../core/table'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { brawling } from '../model/tables'
import type { Blow } from '../model/tables'

/** A bear hug that does no harm. */
export const PIN: Blow = {
  name: 'pin',
  damage: 0,
  taken: 0,
  ownNext: 0,
  foeNext: -4,
  holds: 'both',
}

/** The hold that someone is caught in. */
export function holdOn(table: Table, person: Character): Blow | undefined {
  const { held } = turnOf(table, person)
  return held ? (brawling().grapple.find(({ name }) => name === held.hold) ?? PIN) : undefined
}

export const heldBy = (table: Table, { id }: Character): Character | undefined =>
  fighters(table).find((other) => turnOf(table, other).held?.by === id)

export const mustBeHolding = (table: Table, holder: Character): Character =>
  heldBy(table, holder) ?? refuse(`${holder.name} has nobody in a hold.`)

export function letGo(table: Table, holder: Character): void {
  const victim = heldBy(table, holder)
  if (!victim) return
  turnOf(table, victim).held = null
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${holder.name} lets go of ${victim.name}.`,
    who: [holder, victim],
  })
}
