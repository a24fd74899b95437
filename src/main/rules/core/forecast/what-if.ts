import type { FieldValue } from '@shared/fields'
import type { Cell } from '@shared/geometry/grid'
import type { Board } from '../board'
import type { Calendar } from '../calendar/calendar'
import type { Character } from '../character'
import type { Catalogue, ContentKind, Entry } from '../content'
import type { HouseRule } from '../house-rules'
import { PlainTable } from '../plain-table'
import type { TableState } from '../plain-table'
import type { Table } from '../table'
import { copierOf } from './copy'

function cached<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Answer {
  const answers = new Map<string, Answer>()
  return (...given) => {
    const key = JSON.stringify(given)
    if (!answers.has(key)) answers.set(key, work(...given))
    return answers.get(key) as Answer
  }
}

/** A map that will not change, so that each question about it is worked out only once. */
const frozen = (board: Board): Board => ({
  ...board,
  cellOf: cached(board.cellOf),
  occupant: cached(board.occupant),
  range: cached(board.range),
  isWalledOff: cached(board.isWalledOff),
  sees: cached(board.sees),
  cover: cached(board.cover),
  isInDark: cached(board.isInDark),
  route: cached(board.route),
})

/** The same map, on which moves are noted but not made. */
function pencilled(board: Board): Board {
  const moved = new Map<string, Cell>()
  return {
    ...board,
    cellOf: (id) => moved.get(id) ?? board.cellOf(id),
    place: (id, cell) => void moved.set(id, cell),
  }
}

class WhatIf extends PlainTable {
  constructor(
    private readonly real: Table,
    state: TableState,
    calendar: Calendar,
  ) {
    super(state, calendar, real.ruleset)
  }

  override content<Of extends Entry>(kind: ContentKind<Of>): Catalogue<Of> {
    return this.real.content(kind)
  }

  override houseRule<Value extends FieldValue>(rule: HouseRule<Value>): Value {
    return this.real.houseRule(rule)
  }
}

/** Makes tables to try something out on, each of which leaves the real one as it was. */
export function whatIfs(real: Table, cast: Character[]): () => PlainTable {
  const { now, fight, memory, calendar } = real
  const copy = copierOf({ now, fight, memory, characters: cast, houseRules: {} })
  const board = real.board && frozen(real.board)
  return () => {
    const table = new WhatIf(real, copy(), calendar)
    table.board = board && pencilled(board)
    return table
  }
}
