/** Moving several tokens as one, so that none ends up beyond a wall from the rest. */
import { footprint } from '@shared/geometry/cells'
import { cellKey } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { reachable } from '@shared/geometry/paths'
import { blocksWay } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { cellsUnder, groundOf, wholeCell } from './movement-cost'
import { eyeOf, piecesOn, placeToken } from './tokens'
import type { Piece, Site } from './tokens'
import { Barriers } from './walls'

/** The search for room goes as far as a single file would, up to this many cells. */
const LONGEST_FILE = 40

/**
 * The leader goes where the GM put them. The others keep their places in the group where walls
 * allow, and otherwise take the nearest free ground that can be walked to from the leader.
 */
export function moveGroup(site: Site, ids: string[], leaderId: string, to: Cell): void {
  const { grid } = site.scene
  const pieces = piecesOn(site)
  const leader =
    pieces.find(({ character }) => character.id === leaderId) ?? refuse('That token has gone.')
  const followers = pieces.filter((each) => each !== leader && ids.includes(each.character.id))
  const taken = cellsUnder(
    site,
    pieces.filter((each) => each !== leader && !followers.includes(each)),
  )
  const ground = groundOf(site)
  const walls = new Barriers(site.records, site.scene.id, blocksWay)

  const isClear = (from: Cell, cell: Cell): boolean =>
    !walls.bar({ from: eyeOf(grid, { cell: from, size: 1 }), to: eyeOf(grid, { cell, size: 1 }) })
  const fits = ({ size }: Piece, cell: Cell): boolean =>
    footprint(grid, { cell, size }).every(
      (under) =>
        !taken.has(cellKey(wholeCell(site, under))) &&
        ground.effort(under, under) < Infinity &&
        isClear(cell, under),
    )
  function put(piece: Piece, cell: Cell): void {
    placeToken(site, piece.character.id, cell)
    for (const key of cellsUnder(site, [{ ...piece, cell }])) taken.add(key)
  }

  put(leader, to)
  const displaced: Piece[] = []
  for (const follower of followers) {
    const from = follower.cell
    const cell = { q: from.q + to.q - leader.cell.q, r: from.r + to.r - leader.cell.r }
    // Someone who was already round a corner, or in another room, goes their own way.
    const goesApart = !isClear(leader.cell, from) && isClear(from, cell)
    if (fits(follower, cell) && (isClear(to, cell) || goesApart)) put(follower, cell)
    else displaced.push(follower)
  }
  if (displaced.length === 0) return

  const file = followers.reduce((sum, { size }) => sum + 2 * size, leader.size)
  const near = reachable(ground, wholeCell(site, to), Math.min(file, LONGEST_FILE))
  // Those in the leader's sight come first: round a corner, a token would show what lies there.
  const cells = near
    .map(({ cell }) => ({ cell, isHidden: !isClear(to, cell) }))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden))
  for (const follower of displaced)
    put(follower, cells.find(({ cell }) => fits(follower, cell))?.cell ?? to)
}
