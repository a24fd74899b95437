/** Changing a scene's grid or picture, while all that is on it keeps its place. */
import { cellsIn, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf } from '@shared/geometry/grid'
import type { Grid, Point } from '@shared/geometry/grid'
import { clipped, isInBox, widened } from '@shared/geometry/plane'
import { rescaled } from '@shared/geometry/region'
import type { Picture } from '@shared/map/pictures'
import { boundsOf, MOST_CELLS_A_SIDE } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { bringOn } from './arrivals'
import { exploredOf, setFog } from './fog'
import { clear, fogBands, marks, terrainPatches, tokens, wallPatches } from './records'
import { paint, terrainOf } from './terrain'
import { piecesOn } from './tokens'
import type { Site } from './tokens'
import { addWalls, wallsOf } from './walls'

const UNMOVED = { scale: 1, shift: { x: 0, y: 0 } }

/** Finds room for any token that the map has shrunk away from, or squeezed onto another. */
export function keepTokensOn(site: Site): void {
  const { grid } = site.scene
  const bounds = boundsOf(site.scene)
  const taken = new Set<string>()
  const strays = piecesOn(site).filter(({ cell }) => {
    const isShared = taken.has(cellKey(cell))
    taken.add(cellKey(cell))
    return isShared || !isInBox(bounds, centreOf(grid, cell))
  })
  for (const { token } of strays) site.records.remove(tokens, token.id)
  bringOn(
    site,
    strays.map(({ character }) => character),
  )
  for (const { token } of strays) {
    Object.assign(site.records.get(tokens, token.id), {
      isHidden: token.isHidden,
      light: token.light,
    })
  }
}

/** Lays out afresh what was on `before`, in a world that has since been scaled and shifted. */
export function relay(site: Site, before: Grid, { scale, shift } = UNMOVED): void {
  const { records, scene } = site
  const bounds = boundsOf(scene)
  const moved = ({ x, y }: Point): Point => ({ x: x * scale + shift.x, y: y * scale + shift.y })
  const [walls, terrain] = [wallsOf(records, scene.id), terrainOf(records, scene.id)]
  const explored = exploredOf(records, scene.id)
  for (const of of [wallPatches, terrainPatches, fogBands]) clear(records, of, scene.id)

  const movedWalls = walls.flatMap((wall) => {
    const ends = { from: moved(wall.from), to: moved(wall.to) }
    const part = clipped(ends, widened(bounds, MOST_CELLS_A_SIDE))
    return part ? { ...wall, ...part } : []
  })
  addWalls(records, scene.id, movedWalls)
  setFog(records, scene, rescaled(explored, scale, shift), true)
  for (const cell of cellsIn(scene.grid, widened(bounds, 0.5))) {
    const { x, y } = centreOf(scene.grid, cell)
    const was = cellAt(latticeOf(before), { x: (x - shift.x) / scale, y: (y - shift.y) / scale })
    const painted = terrain[cellKey(was)]
    if (painted) paint(records, scene.id, cell, painted)
  }
  for (const mark of records.allWith(marks, 'sceneId', scene.id)) {
    for (const point of mark.points) Object.assign(point, moved(point))
    mark.radius = Math.min(MOST_CELLS_A_SIDE, mark.radius * scale)
  }
  scene.entrance &&= moved(scene.entrance)
  for (const token of records.allWith(tokens, 'sceneId', scene.id)) {
    token.cell = cellAt(scene.grid, moved(centreOf(before, token.cell)))
  }
  keepTokensOn(site)
}

function checkSize({ width, height }: Picture, pixelsPerCell: number): void {
  const [columns, rows] = [Math.round(width / pixelsPerCell), Math.round(height / pixelsPerCell)]
  if (Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MOST_CELLS_A_SIDE) return
  refuse(`That makes ${columns} × ${rows} cells, and a side can be 1 to ${MOST_CELLS_A_SIDE}.`)
}

/** Sizes and slides the grid so that it meets the picture at `corner`, which is in pixels. */
export function fitGrid(site: Site, pixelsPerCell: number, corner: Point): void {
  const { scene } = site
  const picture = scene.picture ?? refuse('This map has no picture to fit a grid to.')
  checkSize(picture, pixelsPerCell)
  const at = { x: corner.x / pixelsPerCell, y: corner.y / pixelsPerCell }
  const lattice = latticeOf(scene.grid)
  const meeting =
    lattice.shape === 'square'
      ? { x: Math.floor(at.x + 1e-6), y: Math.floor(at.y + 1e-6) }
      : centreOf(lattice, cellAt(lattice, at))
  const [x, y] = [meeting.x - at.x, meeting.y - at.y]
  const scale = picture.pixelsPerCell / pixelsPerCell
  scene.picture = { ...picture, x, y, pixelsPerCell }
  scene.columns = Math.round(picture.width / pixelsPerCell)
  scene.rows = Math.round(picture.height / pixelsPerCell)
  relay(site, scene.grid, { scale, shift: { x: x - picture.x * scale, y: y - picture.y * scale } })
}

/** A new picture is stretched over the width of the map as it is. */
export function setPicture(site: Site, picture: Picture | null): void {
  const { scene } = site
  const { x, y, width } = boundsOf(scene)
  if (picture) checkSize(picture, picture.width / width)
  const isExpected = scene.awaits === 'picture' || scene.picture !== null
  scene.picture = picture && { ...picture, x, y, pixelsPerCell: picture.width / width }
  scene.showsWalls = !picture
  scene.isDrawn = true
  scene.awaits = picture && !isExpected ? 'grid' : 'nothing'
  keepTokensOn(site)
}
