/** The ground that an ability covers, read from its words: "a 15-foot cone". */
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { along, gap } from '@shared/geometry/plane'
import { cellsUnderMark } from '@shared/map/marks'
import type { Shape } from '@shared/map/marks'
import { askCell } from '../../core/ask'
import type { Board } from '../../core/board'
import { askCaught, standingIn } from '../../core/caught'
import { living } from '../../core/incapacity'
import type { Procedure } from '../../core/procedure'
import type { Ability } from '../model/abilities'
import type { Character, Scope } from '../model/game'

const LENGTH = String.raw`(\d{1,3})[- ]?(?:foot|feet|ft|m|metres?|meters?)\b\.?`

const SHAPES: [kind: Shape['kind'], words: RegExp, isAboutUser?: boolean][] = [
  ['cone', new RegExp(`${LENGTH}[- ]cone`, 'i')],
  ['line', new RegExp(`${LENGTH}(?:[- ]long)?(?:, \\S+ wide)?[- ]line`, 'i')],
  ['line', new RegExp(`line that is ${LENGTH} long`, 'i')],
  ['circle', new RegExp(`${LENGTH}[- ]radius`, 'i')],
  ['circle', new RegExp(`(?:each|every|all|any)\\b[^.]*\\bwithin ${LENGTH}`, 'i'), true],
]

/** It is aimed at the first target, until the GM clicks somewhere else. */
function* askCells(
  board: Board,
  { text }: Ability,
  from: Cell,
  target: Cell,
): Procedure<Cell[] | undefined> {
  const [kind, words, isAboutUser] = SHAPES.find(([, each]) => each.test(text)) ?? []
  if (!kind || !words) return undefined
  const length = Number(words.exec(text)?.[1]) / board.unitsPerCell
  const aim = isAboutUser ? from : yield* askCell({ key: 'aim', label: 'Aim', fallback: target })
  const origin = kind === 'circle' ? aim : from
  const [start, toward] = [centreOf(board.grid, origin), centreOf(board.grid, aim)]
  const end =
    gap(start, toward) === 0
      ? { ...start, x: start.x + length }
      : along({ from: start, to: toward }, length / gap(start, toward))
  return cellsUnderMark(board.grid, { kind, points: [start, end] }).filter(
    (cell) => !board.isWalledOff(origin, cell),
  )
}

/** Everyone whom it catches. Where the map cannot say, the first target is certain to be. */
export function* askCaughtBy(
  { table, who }: Scope,
  ability: Ability,
  first: Character,
): Procedure<Character[]> {
  const { board } = table
  const [from, at] = [board?.cellOf(who.id), board?.cellOf(first.id)]
  const cells = board && from && at && (yield* askCells(board, ability, from, at))
  const among = living(table).filter((each) => each !== who)
  if (!cells) {
    const others = among.filter((each) => each !== first)
    const also = { key: 'targets', label: 'Also caught', among: others, inside: [] }
    return [first, ...(yield* askCaught(table, who, also))]
  }
  const inside = standingIn(board, cells, among)
  return yield* askCaught(table, who, { label: 'Caught', among, inside, cells: () => cells })
}
