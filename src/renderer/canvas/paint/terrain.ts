import { cellFromKey, cellsIn, latticeOf, outlineOf } from '@shared/geometry/cells'
import { centreOf, isHex } from '@shared/geometry/grid'
import type { Cell, Grid, Point } from '@shared/geometry/grid'
import { isInBox, overlapOf, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import { TERRAIN } from '@shared/map/terrain'
import type { TerrainId } from '@shared/map/terrain'
import type { Viewport } from '../camera'
import { memoised } from './memoised'
import { drawIcon, fill, stamp, stroke, trace } from './pen'
import type { Pen } from './pen'

/** Below this many pixels a cell, lines and icons are only noise. */
const LEAST_DETAILED = 9

interface Painted {
  kind: TerrainId
  cell: Cell
  centre: Point
}

const laidOut = memoised((terrain: Drawing['terrain'], grid: Grid): Painted[] =>
  Object.entries(terrain).map(([key, kind]) => {
    const cell = cellFromKey(key)
    return { kind, cell, centre: centreOf(grid, cell) }
  }),
)

/** The same number from 0 to 1 for a cell every time, so that a wood is not a wallpaper. */
const scatter = ({ q, r }: Cell): number => Math.abs(Math.sin(q * 12.9898 + r * 78.233) * 437.5) % 1

/** Joints between boards and flagstones, as lines within a square from 0 to 1. */
const JOINTS: Partial<Record<TerrainId, string>> = {
  boards: 'M0 .25H1M0 .5H1M0 .75H1M.3 0V.25M.7 .25V.5M.2 .5V.75M.55 .75V1',
  stone: 'M0 .5H1M.62 0V.5M.3 .5V1',
}

export function fillCells(pen: Pen, grid: Grid, cells: Cell[], colour: string): void {
  pen.beginPath()
  for (const cell of cells) trace(pen, outlineOf(grid, cell))
  fill(pen, colour)
}

function decorate(pen: Pen, viewport: Viewport, grid: Grid, { kind, cell, centre }: Painted): void {
  const { icon, colour } = TERRAIN[kind]
  const joints = isHex(grid) ? undefined : JOINTS[kind]
  if (joints) {
    const shade = Math.floor(scatter(cell) * 3)
    stamp(pen, viewport, { key: `${kind} ${shade}`, at: centre, size: 1 }, (small) => {
      small.fillStyle = `rgb(0 0 0 / ${shade * 4}%)`
      small.fillRect(0, 0, 1, 1)
      Object.assign(small, { strokeStyle: '#0000002a', lineWidth: 0.025 })
      small.stroke(new Path2D(joints))
    })
  }
  if (!icon) return
  const size = colour ? 0.58 + Math.floor(scatter(cell) * 3) * 0.06 : 0.45
  stamp(pen, viewport, { key: kind, at: centre, size }, (small) =>
    drawIcon(small, icon.name, icon.colour),
  )
}

export function paintTerrain(
  pen: Pen,
  drawing: Pick<Drawing, 'grid' | 'terrain'>,
  viewport: Viewport,
): void {
  const grid = latticeOf(drawing.grid)
  const near = widened(viewport.box, 1)
  const inView = laidOut(drawing.terrain, grid).filter(({ centre }) => isInBox(near, centre))
  for (const [kind, painted] of Map.groupBy(inView, (each) => each.kind)) {
    const { colour } = TERRAIN[kind]
    const cells = painted.map(({ cell }) => cell)
    if (colour) fillCells(pen, grid, cells, colour)
  }
  if (viewport.scale < LEAST_DETAILED) return
  for (const painted of inView) decorate(pen, viewport, grid, painted)
}

export function paintGrid(
  pen: Pen,
  { grid, bounds }: Pick<Drawing, 'grid' | 'bounds'>,
  { box, scale }: Viewport,
  colour = '#00000052',
): void {
  if (grid.shape === 'none' || scale < LEAST_DETAILED) return
  const area = overlapOf(box, bounds)
  if (isHex(grid)) {
    pen.save()
    pen.beginPath()
    pen.rect(bounds.x, bounds.y, bounds.width, bounds.height)
    pen.clip()
    pen.beginPath()
    // Three sides each: the neighbours draw the rest.
    for (const cell of cellsIn(grid, widened(area, 1)))
      trace(pen, outlineOf(grid, cell).slice(0, 4))
    stroke(pen, colour, 1 / scale)
    return pen.restore()
  }
  pen.fillStyle = colour
  const [right, bottom] = [area.x + area.width, area.y + area.height]
  for (let x = Math.floor(area.x); x <= right; x++) pen.fillRect(x, area.y, 1 / scale, area.height)
  for (let y = Math.floor(area.y); y <= bottom; y++) pen.fillRect(area.x, y, area.width, 1 / scale)
}
