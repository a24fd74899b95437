/** What moving a token would take. */
import type { Board } from '@main/rules/core/board'
import type { Character } from '@main/rules/core/character'
import type { RouteView } from '@shared/contract/map'
import type { Cell } from '@shared/geometry/grid'
import { lengthOf, reachable, SearchBudget } from '@shared/geometry/paths'
import type { MovementCosts } from '@shared/geometry/paths'
import type { ReachView } from '@shared/map/reach'
import type { CampaignTable } from '../core/campaign-table'
import { boardOf, downIn } from './board'
import { costsFor, pathFor, wholeCell } from './movement-cost'
import { sceneAt } from './records'
import { pieceOf } from './tokens'
import type { Piece, Site } from './tokens'

/** Reach is not drawn beyond this, where it would fill the screen. */
const FARTHEST_SHOWN_CELLS = 40

export const isFighting = (table: CampaignTable, id: string): boolean =>
  table.fight?.fighters.includes(id) ?? false

export const boardUnder = (table: CampaignTable, { at }: Character): Board | null =>
  at && boardOf(table.records, table, at)

const spendsOf = (table: CampaignTable, who: Character): { distance: number; cost: string }[] =>
  isFighting(table, who.id) ? table.ruleset.flow.reach(table, who) : []

export function bandsOf(site: Site<CampaignTable>, mover: Piece, costs: MovementCosts): ReachView {
  const { unitsPerCell } = site.scene
  const spends = spendsOf(site.table, mover.character)
  const most = Math.min(FARTHEST_SHOWN_CELLS, (spends.at(-1)?.distance ?? 0) / unitsPerCell)
  const bands = Map.groupBy(reachable(costs, wholeCell(site, mover.cell), most), ({ cost }) =>
    spends.find((spend) => cost * unitsPerCell <= spend.distance),
  )
  return spends.map((spend) => ({
    cost: spend.cost,
    cells: bands.get(spend)?.map(({ cell }) => cell) ?? [],
  }))
}

export function reachView(table: CampaignTable, id: string): ReachView {
  const { records } = table
  const scene = sceneAt(records, table.find(id)?.at)
  if (!scene) return []
  const site = { records, table, scene }
  const mover = pieceOf(site, id)
  return mover ? bandsOf(site, mover, costsFor(site, mover, downIn(table))) : []
}

/** Undefined if it would take too long to tell. The move itself searches as far as it must. */
export function routeView(
  table: CampaignTable,
  id: string,
  to: Cell,
): RouteView | null | undefined {
  const { records } = table
  const scene = sceneAt(records, table.character(id).at)
  const site = scene && { records, table, scene }
  const mover = site && pieceOf(site, id)
  if (!site || !mover) return null
  const budget = new SearchBudget()
  const path = pathFor(site, mover, downIn(table), to, budget)
  if (budget.isSpent) return undefined
  if (!path) return null
  const { grid, unitsPerCell } = site.scene
  const route = { cells: path.cells, cost: path.cost * unitsPerCell }
  const length = lengthOf(grid, mover.cell, path.cells) * unitsPerCell
  const spends = spendsOf(table, table.character(id))
  const spend = spends.find((each) => route.cost <= each.distance)?.cost ?? null
  return { ...route, length, spend: isFighting(table, id) ? spend : undefined }
}
