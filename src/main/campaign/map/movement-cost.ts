/** How figures get about a scene: round walls and foes, and slowly over rough ground. */
import { sideOf } from '@shared/characters'
import { footprint, latticeOf } from '@shared/geometry/cells'
import {
  cellAt,
  cellKey,
  cellNumber,
  centreOf,
  distance,
  ray,
  sameCell,
} from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { cheapestPath } from '@shared/geometry/paths'
import type { MovementCosts, Path, SearchBudget } from '@shared/geometry/paths'
import { isInBox } from '@shared/geometry/plane'
import { blocksWay, boundsOf } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { EFFORT, TERRAIN } from '@shared/map/terrain'
import { terrainAt } from './terrain'
import { eyeOf, piecesOn } from './tokens'
import type { Piece, Site } from './tokens'
import { Barriers } from './walls'

/** The whole cell that a place lies in. Without a grid, places are fractions. */
export const wholeCell = ({ scene: { grid } }: Site, cell: Cell): Cell =>
  grid.shape === 'none' ? cellAt(latticeOf(grid), centreOf(grid, cell)) : cell

/** The ground and the walls, for a figure of some size, with nobody else about. */
export function groundOf(
  site: Site,
  size = 1,
  blocks: (wall: Wall) => boolean = blocksWay,
): MovementCosts {
  const { records, scene } = site
  const [grid, bounds] = [latticeOf(scene.grid), boundsOf(scene)]
  const walls = new Barriers(records, scene.id, blocks)
  const eye = (cell: Cell): Point => eyeOf(grid, { cell, size: 1 })
  const effortAt = (cell: Cell): number => {
    if (!isInBox(bounds, centreOf(grid, cell))) return Infinity
    const terrain = terrainAt(records, scene.id, wholeCell(site, cell))
    return terrain || !scene.picture ? EFFORT[TERRAIN[terrain ?? scene.ground].movement] : 1
  }
  const efforts = new Map<number, number>()
  const knownEffortAt = (cell: Cell): number => {
    const key = cellNumber(cell)
    let effort = efforts.get(key)
    if (effort === undefined) efforts.set(key, (effort = effortAt(cell)))
    return effort
  }
  const shape = footprint(grid, { cell: { q: 0, r: 0 }, size })
  return {
    grid,
    effort(from, to) {
      let most = 1
      for (const { q, r } of shape) {
        const next = { q: to.q + q, r: to.r + r }
        most = Math.max(most, knownEffortAt(next))
        const way = { from: eye({ q: from.q + q, r: from.r + r }), to: eye(next) }
        if (most === Infinity || walls.barStep(way)) return Infinity
      }
      return most
    },
  }
}

export const cellsUnder = (site: Site, pieces: Piece[]): Set<string> =>
  new Set(
    pieces
      .flatMap((piece) => footprint(site.scene.grid, piece))
      .map((cell) => cellKey(wholeCell(site, cell))),
  )

/** Says who is out of the fight, and so can be stepped over. */
export type IsDown = (piece: Piece) => boolean

/** The same, with a mover's opponents in the way, except for any who stand at `goal`. */
export function costsFor(site: Site, mover: Piece, isDown: IsDown, goal?: Cell): MovementCosts {
  const { grid, effort } = groundOf(site, mover.size)
  const isAtGoal = (piece: Piece): boolean =>
    goal !== undefined && cellsUnder(site, [piece]).has(cellKey(goal))
  const opponents = new Map<number, Piece[]>()
  for (const piece of piecesOn(site)) {
    if (sideOf(piece.character) === sideOf(mover.character)) continue
    for (const cell of footprint(site.scene.grid, piece)) {
      const key = cellNumber(wholeCell(site, cell))
      opponents.set(key, [...(opponents.get(key) ?? []), piece])
    }
  }
  const isBarred = (cell: Cell): boolean =>
    footprint(grid, { cell: wholeCell(site, cell), size: mover.size }).some((under) =>
      opponents.get(cellNumber(under))?.some((piece) => !isDown(piece) && !isAtGoal(piece)),
    )
  return {
    grid,
    effort: (from, to) =>
      isBarred(to) && !(goal && sameCell(to, goal)) ? Infinity : effort(from, to),
  }
}

/** With no grid, a figure goes straight if it can, and otherwise by the squares beneath. */
function straightPath(site: Site, costs: MovementCosts, from: Cell, to: Cell): Path | undefined {
  const length = distance(site.scene.grid, from, to)
  const cells = [...ray(site.scene.grid, from, to, Math.max(0, Math.ceil(length) - 1)), to]
  const cost = cells.reduce((sum, cell, index) => {
    const before = cells[index - 1] ?? from
    return sum + distance(site.scene.grid, before, cell) * costs.effort(before, cell)
  }, 0)
  return cost <= length + 1e-3 ? { cells, cost: Math.round(length * 10) / 10 } : undefined
}

/** In cells. */
export function pathFor(
  site: Site,
  mover: Piece,
  isDown: IsDown,
  to: Cell,
  budget?: SearchBudget,
): Path | undefined {
  const goal = wholeCell(site, to)
  const all = costsFor(site, mover, isDown, goal)
  const costs = budget?.over(all) ?? all
  if (site.scene.grid.shape !== 'none') return cheapestPath(costs, mover.cell, to)
  const straight = straightPath(site, costs, mover.cell, to)
  const path = straight ?? cheapestPath(costs, wholeCell(site, mover.cell), goal)
  return path && { cells: [...path.cells.slice(0, -1), to], cost: Math.round(path.cost * 10) / 10 }
}
