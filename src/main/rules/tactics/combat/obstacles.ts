import type { Cell } from '@shared/geometry/grid'
import { isOut } from '../character/numbers'
import type { Character, Table } from '../model/game'

/**
 * A straight line of hexes, cut short at the first wall, impassable ground or figure on its feet.
 * The two who are struggling are not in each other's way.
 */
export function clearPart(
  table: Table,
  pair: [Character, Character],
  from: Cell,
  line: Cell[],
): Cell[] {
  const { board } = table
  const blocked = line.findIndex((cell, index) => {
    const holder = table.find(board?.occupant(cell) ?? '')
    if (holder && !isOut(holder) && !pair.some(({ id }) => id === holder.id)) return true
    const isOpen = pair.some(({ id }) => board?.route(id, cell))
    return !isOpen || board?.isWalledOff(line[index - 1] ?? from, cell)
  })
  return blocked < 0 ? line : line.slice(0, blocked)
}
