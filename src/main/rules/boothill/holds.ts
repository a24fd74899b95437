import { refuse } from '@shared/refusal'
import { fighters } from '../core/table'
import { figureOf } from './game'
import type { Person, Town } from './game'
import { brawling } from './tables'
import type { Blow } from './tables'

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
export function holdOn(table: Town, person: Person): Blow | undefined {
  const { held } = figureOf(table, person)
  return held ? (brawling().grapple.find(({ name }) => name === held.hold) ?? PIN) : undefined
}

export const heldBy = (table: Town, { id }: Person): Person | undefined =>
  fighters(table).find((other) => figureOf(table, other).held?.by === id)

export const mustBeHolding = (table: Town, holder: Person): Person =>
  heldBy(table, holder) ?? refuse(`${holder.name} has nobody in a hold.`)

export function letGo(table: Town, holder: Person): void {
  const victim = heldBy(table, holder)
  if (!victim) return
  figureOf(table, victim).held = null
  table.log({
    kind: 'fight',
    text: `${holder.name} lets go of ${victim.name}.`,
    who: [holder, victim],
  })
}
