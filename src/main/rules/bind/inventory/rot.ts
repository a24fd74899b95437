/** Ingredients keep for a few days: fewer in the heat, and more in the cold or underground. */
import { roll } from '../../core/ask'
import { dayOf, SECONDS_A_DAY } from '../../core/calendar/calendar'
import { itemName, realName } from '../../core/item'
import { holderOf, holdersHere, keep, partyHoards } from '../../core/items/holders'
import type { Holder } from '../../core/items/holders'
import { take } from '../../core/items/stacks'
import { lotOf, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { party } from '../../core/table'
import type { Timer } from '../../core/timer'
import { SECONDS_AN_INTERVAL } from '../model/clock'
import type { Table } from '../model/game'
import type { Item } from '../model/item'
import { temperatureOn } from '../model/seasons'
import type { Temperature } from '../model/seasons'

export const DAYS_TO_ROT: Record<Temperature, string> = {
  frigid: '1D6+3',
  mild: '1D6',
  warm: '1D3',
  scorching: '1',
}

export const isIngredient = (item: Item): boolean => /^(\w+ )?Ingredient$/.test(realName(item))

/** The moment at which one that was fresh at `from` spoils. */
export function* rollRot(
  table: Table,
  { from = table.now, isUnderground = false, selfRolled = false } = {},
): Procedure<number> {
  const dice = DAYS_TO_ROT[isUnderground ? 'frigid' : temperatureOn(table, dayOf(from))]
  if (!dice.includes('D')) return from + Number(dice) * SECONDS_A_DAY
  const asked = { key: 'rot', label: 'Days until it rots', dice, gm: true }
  return from + SECONDS_A_DAY * (yield* roll({ ...asked, selfRolled, tucked: selfRolled })).total
}

const gearOf = ({ has }: Holder): Item[] => has.gear as Item[]

function spoil(table: Table, holder: Holder): void {
  const gear = gearOf(holder)
  for (const stack of gear.filter(({ rotsAt = Infinity }) => rotsAt <= table.now)) {
    take(gear, stack)
    keep(table, holder)
    const { who, hoard, name } = holder
    table.log({
      kind: 'supplies',
      audience: who || hoard?.isParty ? 'everyone' : 'gm',
      text: `Rotted${who ? ` in ${name}’s pack` : ''}: ${itemName(stack, stack.count)}.`,
      who: who && [who],
      tone: 'warn',
      tallies: who && talliesOf(table, 'lost', lotOf(stack), who),
    })
  }
}

/** One that was bought or typed in starts to age once the troupe has it. */
export const rotTimer: Timer<Table> = {
  *elapse(table, { from, to }) {
    if (Math.floor(from / SECONDS_AN_INTERVAL) === Math.floor(to / SECONDS_AN_INTERVAL)) return
    const theirs = [...party(table).map(holderOf), ...partyHoards(table)]
    for (const stack of theirs.flatMap(gearOf).filter(isIngredient))
      stack.rotsAt ??= yield* rollRot(table, { from, selfRolled: true })
    for (const holder of [...theirs, ...holdersHere(table)]) spoil(table, holder)
  },
}
