/** Finding room on a scene for those who come into play. */
import type { Character } from '@main/rules/core/character'
import { present } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { cellsIn, footprint, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf, neighbours } from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { reachable } from '@shared/geometry/paths'
import { gap, middleOf, overlapOf, widened } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Context } from '../core/context'
import { recordsOf } from '../core/records'
import { cellsUnder, groundOf, wholeCell } from './going'
import { partId, sceneInUse, scenes, tokens } from './records'
import { isInPlay, pieceOf, piecesOn, placeToken } from './tokens'
import type { Piece, Site } from './tokens'

/** How far to the left or right of the middle each side first stands, in cells. */
const FIRST_STAND = { party: -2, neutral: 0, foes: 2 }

/** Among so many of the nearest cells, newcomers stand apart so that their names can be read. */
const ROOMY_CELLS = 19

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
  return { x: Math.max(bounds.x + 0.5, Math.min(bounds.x + bounds.width - 0.5, wanted)), y }
}

/** Cells to try, nearest first: those on this side of the walls, and then any. */
function* cellsAbout(site: Site, point: Point, reach: number): Generator<Cell> {
  const ground = groundOf(site)
  for (const { cell } of reachable(ground, cellAt(ground.grid, point), reach)) yield cell
  const near = widened({ ...point, width: 0, height: 0 }, 4 * reach)
  const away = (cell: Cell): number => gap(point, centreOf(ground.grid, cell))
  yield* cellsIn(ground.grid, overlapOf(near, boundsOf(site.scene))).sort(
    (a, b) => away(a) - away(b),
  )
}

/** Gives each a token, on free ground near their own side. */
export function bringOn(site: Site, newcomers: Character[]): void {
  const grid = latticeOf(site.scene.grid)
  const pieces = piecesOn(site)
  const taken = cellsUnder(site, pieces)
  const { effort } = groundOf(site)
  const isFree = (cell: Cell): boolean => !taken.has(cellKey(cell)) && effort(cell, cell) < Infinity
  for (const group of Map.groupBy(newcomers, sideOf).values()) {
    const [first] = group
    if (!first) continue
    const point = rallyingPoint(site, pieces, first)
    const area = group.reduce((sum, { size }) => sum + size ** 2, pieces.length)
    const nearby = [...cellsAbout(site, point, Math.ceil(Math.sqrt(area)) + 2)]
    for (const character of group) {
      const { id, size } = character
      const fits = (cell: Cell): boolean => footprint(grid, { cell, size }).every(isFree)
      const hasElbowRoom = (cell: Cell): boolean =>
        fits(cell) && neighbours(grid, cell).every((next) => !taken.has(cellKey(next)))
      const roomy = nearby.slice(0, ROOMY_CELLS).find(hasElbowRoom)
      const cell = roomy ?? nearby.find(fits) ?? cellAt(grid, point)
      pieces.push({ token: placeToken(site, id, cell), character, cell, size })
      for (const under of footprint(grid, { cell, size }))
        taken.add(cellKey(wholeCell(site, under)))
    }
  }
}

/** The party follows the GM from scene to scene. Others come unless they wait on another. */
export function gather(site: Site): void {
  const { draft, table } = site
  const everyScene = draft.all(scenes)
  const comes = (character: Character): boolean =>
    sideOf(character) === 'party' ||
    table.fight?.fighters.includes(character.id) === true ||
    !everyScene.some(({ id }) => draft.find(tokens, partId(id, character.id)))
  bringOn(
    site,
    present(table).filter((character) => !pieceOf(site, character.id) && comes(character)),
  )
}

/** Tokens come and go with their characters. */
export function followCharacters({ draft, table, ruleset }: Context): void {
  const { added, removed } = draft.comingsAndGoings(recordsOf(ruleset).characters)
  for (const characterId of removed) {
    for (const { id } of draft.all(scenes)) draft.remove(tokens, partId(id, characterId))
  }
  const scene = added.length > 0 && sceneInUse(draft)
  if (!scene) return
  const site = { draft, table, scene }
  const newcomers = added
    .map((id) => table.character(id))
    .filter((character) => isInPlay(character) && !pieceOf(site, character.id))
  if (newcomers.length > 0) bringOn(site, newcomers)
}
