import type { Role } from '@shared/characters'
import type { FieldValue } from '@shared/fields'
import type { Cell } from '@shared/geometry/grid'
import type { Board } from '../board'
import type { Character } from '../character'
import type { HouseRule } from '../house-rules'
import { PlainTable } from '../plain-table'
import type { Table } from '../table'
import { copyOf } from './copy'

/** The same map, on which moves are noted but not made. */
function pencilled(board: Board): Board {
  const moved = new Map<string, Cell>()
  return {
    grid: board.grid,
    unitsPerCell: board.unitsPerCell,
    cellOf: (id) => moved.get(id) ?? board.cellOf(id),
    place: (id, cell) => void moved.set(id, cell),
    occupant: (cell) => board.occupant(cell),
    range: (from, to) => board.range(from, to),
    isWalledOff: (from, to) => board.isWalledOff(from, to),
    route: (id, to) => board.route(id, to),
  }
}

/** A table to try something out on, which leaves the real one as it was. */
export class WhatIf extends PlainTable {
  constructor(
    private readonly real: Table,
    cast: Character[],
  ) {
    const { now, fight, memory } = real
    super(copyOf({ now, fight, memory, characters: cast, houseRules: {} }), real.calendar)
    this.board = real.board && pencilled(real.board)
  }

  override houseRule<Value extends FieldValue>(rule: HouseRule<Value>): Value {
    return this.real.houseRule(rule)
  }
}

export const IN_PLAY: Role[] = ['player', 'companion', 'foe', 'bystander']
