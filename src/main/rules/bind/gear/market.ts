import { refuse } from '@shared/refusal'
import { choose } from '../../core/ask'
import { partyHoards } from '../../core/items/holders'
import type { Procedure } from '../../core/procedure'
import { creatures } from '../bestiary/creatures'
import { cycleOf } from '../model/clock'
import type { Table } from '../model/game'
import { SILVER } from '../model/item'
import type { ItemEntry } from '../model/item'

const ASKING = [
  { value: 'listed', label: 'List price' },
  { value: 'marked', label: 'Marked up', hint: 'A fifth more, as a stallholder would ask.' },
] as const

/** What a seller asks, in whichever coin the thing is priced. `shift` is their whim. */
export function askingPrice(base: number, { isCopperInSables = false, shift = 0 } = {}): number {
  const raised = base + Math.floor(base / 5) + (isCopperInSables ? 3 : 0)
  const shifted = raised > 5 ? raised + shift : raised
  return shifted > 22 ? shifted - (shifted % 5) : shifted
}

function markedUp(table: Table, copper: number): number {
  if (copper >= SILVER) return askingPrice(copper / SILVER) * SILVER
  return askingPrice(copper, { isCopperInSables: cycleOf(table) === 'Sables' })
}

export function* asking(table: Table, listed: number): Procedure<number> {
  const question = { key: 'asking', label: 'At', options: ASKING, tucked: true }
  const how = yield* choose({ ...question, fallback: 'listed' })
  return how === 'marked' ? markedUp(table, listed) : listed
}

const MOST_ANIMALS = 12

const MOST_CARTS = 12

function hitch(table: Table, { name, bears: limit }: ItemEntry, count: number): void {
  if (count > MOST_CARTS) refuse(`Nobody has more than ${MOST_CARTS} of those to sell.`)
  const { hoards } = table.ruleset.gear
  for (let bought = 0; bought < count; bought++) {
    const owned = partyHoards(table).filter(({ hoard }) => hoard?.name.startsWith(name)).length
    const cart = { name: owned > 0 ? `${name} ${owned + 1}` : name, isParty: true, limit }
    table.records.put(hoards, hoards.schema.parse({ ...cart, id: table.newId() }))
  }
}

/** An animal that is bought joins the troupe, and a cart goes with it. */
export function deliver(table: Table, entry: ItemEntry, count: number): boolean {
  const { animal, bears } = entry
  if (bears) {
    hitch(table, entry, count)
    return true
  }
  const beast = creatures().find(({ name }) => name === animal)
  if (!beast) return false
  if (count > MOST_ANIMALS) refuse(`Nobody has more than ${MOST_ANIMALS} animals to sell.`)
  for (let bought = 0; bought < count; bought++) {
    const owned = table
      .characters('companion')
      .filter(({ drawnFrom }) => drawnFrom === beast.name).length
    table.add({
      ...beast,
      name: owned > 0 ? `${beast.name} ${owned + 1}` : beast.name,
      drawnFrom: beast.name,
      role: 'companion',
    })
  }
  return true
}
