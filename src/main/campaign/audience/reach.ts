/** How far one of the party can move, as far as the players know. */
import type { PublicReach } from '@shared/display/view'
import { middleOfFigure } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cheapestPath, SearchBudget } from '@shared/geometry/paths'
import { contains } from '@shared/geometry/region'
import type { CampaignTable } from '../core/campaign-table'
import { costsFor, wholeCell } from '../map/movement-cost'
import { bandsOf } from '../map/moving'
import { siteOf } from '../map/scenes'
import { pieceOf } from '../map/tokens'
import type { Piece } from '../map/tokens'
import type { Staging } from './stage'

export interface Mover {
  id?: string
  to?: Cell
}

/** It stops at the fog, and runs through anyone unseen, whom a hole or a detour would give away. */
export function publicReach(
  table: CampaignTable,
  { stage, figures = [] }: Staging,
  { id, to }: Mover,
): PublicReach | null {
  const figure = figures.find((each) => each.id === id && each.side === 'party')
  if (stage.kind !== 'scene' || !figure) return null
  const site = siteOf(table, stage.id)
  const mover = pieceOf(site, figure.id)
  if (!mover) return null
  const isNoObstacle = ({ character }: Piece): boolean =>
    !figures.some((each) => each.id === character.id && !each.isDown)
  const { grid, effort } = costsFor(site, mover, isNoObstacle)
  const isKnown = (cell: Cell): boolean =>
    !stage.revealed || contains(stage.revealed, centreOf(grid, cell))
  const costs = {
    grid,
    effort: (from: Cell, next: Cell) => (isKnown(next) ? effort(from, next) : Infinity),
  }
  const start = wholeCell(site, mover.cell)
  const budget = new SearchBudget()
  const path = to && cheapestPath(budget.over(costs), start, wholeCell(site, to))
  const cells = path && !budget.isSpent ? [start, ...path.cells] : []
  return {
    bands: bandsOf(site, mover, costs),
    way: cells.map((cell) => middleOfFigure(grid, { cell, size: mover.size })),
  }
}
