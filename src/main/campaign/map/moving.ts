/** Moving a token by the rules, and showing beforehand what that would take. */
import { askCell, objection, title } from '@main/rules/core/ask'
import { openBoard } from '@main/rules/core/board'
import type { Character } from '@main/rules/core/character'
import type { ReachView, RouteView } from '@shared/contract/map'
import type { Cell } from '@shared/geometry/grid'
import { lengthOf, reachable } from '@shared/geometry/paths'
import { refuse } from '@shared/refusal'
import type { CampaignAction, Context } from '../core/context'
import { downIn } from './board'
import { costsFor, wholeCell } from './movement-cost'
import { sceneInUse } from './records'
import { pieceOf } from './tokens'

/** Reach is not drawn beyond this, where it would fill the screen. */
const FARTHEST_SHOWN_CELLS = 40

const isFighting = ({ table }: Context, id: string): boolean =>
  table.fight?.fighters.includes(id) ?? false

const spendsOf = (context: Context, who: Character): { distance: number; cost: string }[] =>
  isFighting(context, who.id) ? context.ruleset.flow.reach(context.table, who) : []

export function reachView(context: Context, id: string): ReachView {
  const { draft, table, ruleset } = context
  const scene = sceneInUse(draft)
  const mover = scene && pieceOf({ draft, table, scene }, id)
  if (!mover) return []
  const site = { draft, table, scene }
  const spends = spendsOf(context, mover.character)
  const most = Math.min(FARTHEST_SHOWN_CELLS, (spends.at(-1)?.distance ?? 0) / scene.unitsPerCell)
  const costs = costsFor(site, mover, downIn(table, ruleset))
  const bands = Map.groupBy(reachable(costs, wholeCell(site, mover.cell), most), ({ cost }) =>
    spends.find((spend) => cost * scene.unitsPerCell <= spend.distance),
  )
  return spends.map((spend) => ({
    cost: spend.cost,
    cells: bands.get(spend)?.map(({ cell }) => cell) ?? [],
  }))
}

export function routeView(context: Context, id: string, to: Cell): RouteView | null {
  const { board } = context.table
  const [from, route] = [board?.cellOf(id), board?.route(id, to)]
  if (!board || !from || !route) return null
  const length = lengthOf(board.grid, from, route.cells) * board.unitsPerCell
  const spends = spendsOf(context, context.table.character(id))
  const spend = spends.find((each) => route.cost <= each.distance)?.cost ?? null
  return { ...route, length, spend: isFighting(context, id) ? spend : undefined }
}

export const moveTokenAction: CampaignAction = {
  id: 'move-token',
  label: 'Move',
  *run(context, { actor = '' }) {
    const { table, ruleset } = context
    const who = table.character(actor)
    const board = table.board ?? refuse('No map is in use.')
    const from = board.cellOf(who.id) ?? refuse(`${who.name} is not on this map.`)
    yield* title(`Move ${who.name}`)
    const to = yield* askCell({ key: 'to', label: 'To' })
    if (!isFighting(context, who.id)) return board.place(who.id, to)

    let route = board.route(who.id, to)
    if (!route) {
      yield* objection(table, 'no-way', `${who.name} has no way there.`)
      route = openBoard(board.grid, { [who.id]: from }, { unitsPerCell: board.unitsPerCell }).route(
        who.id,
        to,
      )
    }
    if (route?.cells.length) yield* ruleset.flow.move(table, who, route)
  },
}
