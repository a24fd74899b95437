/** Finding room on a scene for those who come into play. */
import type { Character } from '@main/rules/core/character'
import { present } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { cellsIn, footprint, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf, neighbours } from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { reachable } from '@shared/geometry/paths'
import { along, gap, middleOf, overlapOf, widened } from '@shared/geometry/plane'
import { eyeAt } from '@shared/geometry/sight'
import { blocksWay, boundsOf } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { cellsUnder, groundOf, wholeCell } from './movement-cost'
import { partId, sceneInUse, scenes, tokens } from './records'
import { isInPlay, pieceOf, piecesOn, placeToken } from './tokens'
import type { Piece, Site } from './tokens'
import { Barriers } from './walls'

/** How far to the left or right of the middle each side first stands, in cells. */
const FIRST_STAND = { party: -2, neutral: 0, foes: 2 }

/** Among so many of the nearest cells, newcomers stand apart so that their names can be read. */
const ROOMY_CELLS = { party: 49, neutral: 19, foes: 19 }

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

/** Cells to try, nearest first: those on this side of the walls, and then any. */
function cellsAbout(site: Site, point: Point, reach: number): Record<'within' | 'any', Cell[]> {
  const ground = groundOf(site)
  const near = widened({ ...point, width: 0, height: 0 }, 4 * reach)
  const away = (cell: Cell): number => gap(point, centreOf(ground.grid, cell))
  return {
    within: reachable(ground, cellAt(ground.grid, point), reach).map(({ cell }) => cell),
    any: cellsIn(ground.grid, overlapOf(near, boundsOf(site.scene))).sort(
      (a, b) => away(a) - away(b),
    ),
  }
}

/** Gives each a token, on free ground near their own side. */
export function bringOn(site: Site, newcomers: Character[]): void {
  const grid = latticeOf(site.scene.grid)
  const pieces = piecesOn(site)
  const taken = cellsUnder(site, pieces)
  const { effort } = groundOf(site)
  const isFree = (cell: Cell): boolean => !taken.has(cellKey(cell)) && effort(cell, cell) < Infinity
  for (const [side, group] of Map.groupBy(newcomers, sideOf)) {
    const [first] = group
    if (!first) continue
    const point = rallyingPoint(site, pieces, first)
    const area = group.reduce((sum, { size }) => sum + size ** 2, pieces.length)
    const { within, any } = cellsAbout(site, point, Math.ceil(Math.sqrt(area)) + 2)
    for (const character of group) {
      const { id, size } = character
      const fits = (cell: Cell): boolean => footprint(grid, { cell, size }).every(isFree)
      const hasElbowRoom = (cell: Cell): boolean =>
        fits(cell) && neighbours(grid, cell).every((next) => !taken.has(cellKey(next)))
      const roomy = within.slice(0, ROOMY_CELLS[side]).find(hasElbowRoom)
      const cell = roomy ?? within.find(fits) ?? any.find(fits) ?? cellAt(grid, point)
      pieces.push({ token: placeToken(site, id, cell), character, cell, size })
      for (const under of footprint(grid, { cell, size }))
        taken.add(cellKey(wholeCell(site, under)))
    }
  }
}

/** The party follows the GM from scene to scene. Others come unless they wait on another. */
export function gather(site: Site): void {
  const { records, table } = site
  const everyScene = records.all(scenes)
  const comes = (character: Character): boolean =>
    sideOf(character) === 'party' ||
    table.fight?.fighters.includes(character.id) === true ||
    !everyScene.some(({ id }) => records.find(tokens, partId(id, character.id)))
  bringOn(
    site,
    present(table).filter((character) => !pieceOf(site, character.id) && comes(character)),
  )
}

/** Whoever comes into play gets a token. */
export function followCharacters(table: CampaignTable): void {
  const { added } = table.records.addedAndRemoved(recordsOf(table.ruleset).characters)
  const scene = added.length > 0 && sceneInUse(table.records)
  if (!scene) return
  const site = { records: table.records, table, scene }
  const newcomers = added
    .map((id) => table.character(id))
    .filter((character) => isInPlay(character) && !pieceOf(site, character.id))
  if (newcomers.length > 0) bringOn(site, newcomers)
}
