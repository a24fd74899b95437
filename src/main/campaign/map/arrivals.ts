/** Finding room on a scene for those who come onto it. */
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import { cellsIn, footprint, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf, neighbours } from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { reachable } from '@shared/geometry/paths'
import type { MovementCosts } from '@shared/geometry/paths'
import { along, gap, middleOf, overlapOf, widened } from '@shared/geometry/plane'
import { eyeAt } from '@shared/geometry/sight'
import { blocksSight, blocksWay, boundsOf } from '@shared/map/scene'
import { revealedOf } from './fog'
import { cellsUnder, groundOf, wholeCell } from './movement-cost'
import { eyeOf, piecesOn, placeToken, standsIn } from './tokens'
import type { Piece, Site } from './tokens'
import { trapFinder } from './traps'
import { Barriers } from './walls'

/** Where newcomers gather, and the floor that they keep to while there is room on it. */
export interface Muster {
  at: Point
  isOnFloor?(point: Point): boolean
  /** Left free while there is room, so that the room's key can be read. */
  key?: Point
}

/** How far to the left or right of the middle each side first stands, in cells. */
const FIRST_STAND = { party: -2, neutral: 0, foes: 2 }

/** Among so many of the nearest cells, newcomers stand apart so that their names can be read. */
const ROOMY_CELLS = { party: 49, neutral: 19, foes: 19 }

const isOfParty = ({ character }: Piece): boolean => sideOf(character) === 'party'

/** Whether the party would see someone who stood in a cell. Always so, if it is not on the map. */
function sightOf({ records, scene }: Site, pieces: Piece[]): (cell: Cell) => boolean {
  const { grid } = scene
  const eyes = pieces.filter(isOfParty).map((piece) => eyeOf(grid, piece))
  const walls = new Barriers(records, scene.id, blocksSight)
  const revealed = scene.usesSight ? null : revealedOf(records, scene)
  return (cell) =>
    eyes.length === 0 ||
    ((!revealed || standsIn(revealed, grid, { cell, size: 1 })) &&
      eyes.some((from) => !walls.bar({ from, to: eyeOf(grid, { cell, size: 1 }) })))
}

/** Beside their own side, or else across from the other. */
function rallyingPoint(site: Site, pieces: Piece[], newcomer: Character): Point {
  const { grid } = site.scene
  const side = sideOf(newcomer)
  const friend = pieces.findLast(({ character }) => sideOf(character) === side)
  if (friend) return centreOf(grid, friend.cell)
  const bounds = boundsOf(site.scene)
  const ahead = ({ cell }: Piece): number => centreOf(grid, cell).x * Math.sign(FIRST_STAND[side])
  const [other] = pieces.toSorted((a, b) => ahead(b) - ahead(a))
  const { x, y } = other ? centreOf(grid, other.cell) : middleOf(bounds)
  const wanted = x + FIRST_STAND[side] - (other ? FIRST_STAND[sideOf(other.character)] : 0)
  const point = { x: Math.max(bounds.x + 0.5, Math.min(bounds.x + bounds.width - 0.5, wanted)), y }
  return other ? asNearAsWallsAllow(site, { x, y }, point) : point
}

/** So that the other side turns up in the same room, and not in the rock beyond it. */
function asNearAsWallsAllow({ records, scene }: Site, from: Point, to: Point): Point {
  const walls = new Barriers(records, scene.id, blocksWay)
  const tries = [1, 0.75, 0.5, 0.25].map((part) => along({ from, to }, part))
  return tries.find((point) => !walls.bar({ from: eyeAt(from), to: eyeAt(point) })) ?? from
}

/** The party does not spread onto a hidden thing or past it, or it would never halt them. */
function shortOfTraps(site: Site, { grid, effort }: MovementCosts): MovementCosts {
  const trapIn = trapFinder(site)
  return { grid, effort: (from, to) => (trapIn(to) ? Infinity : effort(from, to)) }
}

/** Cells to try, nearest first: those on this side of the walls, and then any. */
function cellsAbout(
  site: Site,
  ground: MovementCosts,
  point: Point,
  reach: number,
): Record<'within' | 'any', Cell[]> {
  const near = widened({ ...point, width: 0, height: 0 }, 4 * reach)
  const away = (cell: Cell): number => gap(point, centreOf(ground.grid, cell))
  return {
    within: reachable(ground, cellAt(ground.grid, point), reach).map(({ cell }) => cell),
    any: cellsIn(ground.grid, overlapOf(near, boundsOf(site.scene))).sort(
      (a, b) => away(a) - away(b),
    ),
  }
}

/** Gives each a token on free ground: at the muster, or else where the party can see them. */
export function bringOn(site: Site, newcomers: Character[], muster?: Muster): void {
  const grid = latticeOf(site.scene.grid)
  const pieces = piecesOn(site).filter(({ character }) => !newcomers.includes(character))
  const taken = cellsUnder(site, pieces)
  const ground = groundOf(site)
  const isFree = (cell: Cell): boolean =>
    !taken.has(cellKey(cell)) && ground.effort(cell, cell) < Infinity
  const coversKey = (cell: Cell): boolean =>
    !!muster?.key && gap(centreOf(grid, cell), { ...muster.key, y: muster.key.y + 0.4 }) < 1.2
  for (const [side, group] of Map.groupBy(newcomers, sideOf)) {
    const [first] = group
    if (!first) continue
    const isSeen = sightOf(site, pieces)
    const about = pieces.filter((piece) => isOfParty(piece) || isSeen(piece.cell))
    const point = muster?.at ?? rallyingPoint(site, about, first)
    const area = group.reduce((sum, { size }) => sum + size ** 2, about.length)
    // A corridor holds them only in single file.
    const reach = Math.max(Math.ceil(Math.sqrt(area)) + 2, muster ? Math.min(group.length, 20) : 0)
    const ways = side === 'party' ? shortOfTraps(site, ground) : ground
    const { within, any } = cellsAbout(site, ways, point, reach)
    const best = within
      .filter((cell) => (muster ? muster.isOnFloor?.(centreOf(grid, cell)) : isSeen(cell)))
      .sort((a, b) => Number(coversKey(a)) - Number(coversKey(b)))
    for (const character of group) {
      const { id, size } = character
      const fits = (cell: Cell): boolean => footprint(grid, { cell, size }).every(isFree)
      const hasElbowRoom = (cell: Cell): boolean =>
        fits(cell) && neighbours(grid, cell).every((next) => !taken.has(cellKey(next)))
      const staysClose = muster && side === 'party'
      const cell =
        best
          .slice(0, staysClose ? 0 : ROOMY_CELLS[side])
          .find((each) => !coversKey(each) && hasElbowRoom(each)) ??
        best.find(fits) ??
        within.find(fits) ??
        // Better two to a cell than one of the party beyond a wall, showing what is there.
        (staysClose ? undefined : any.find(fits)) ??
        cellAt(grid, point)
      pieces.push({ token: placeToken(site, id, cell), character, cell, size })
      for (const under of footprint(grid, { cell, size }))
        taken.add(cellKey(wholeCell(site, under)))
    }
  }
}
