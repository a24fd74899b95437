/** A battlemap in black lines on bare paper. The screen's pale inks are made for a dark ground. */
import { cellFromKey, latticeOf } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { along, isInBox, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import type { NewWall } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import type { TerrainId } from '@shared/map/terrain'
import type { Viewport } from '../canvas/camera'
import { drawIcon, stamp, stroke, trace } from '../canvas/paint/pen'
import { fillCells } from '../canvas/paint/terrain'
import type { Brush } from './flatten'

const [BLACK, GREY, WHITE] = ['#000', '#555', '#fff']

/** Just enough to tell a road from a field, and deep water from shallow. */
const TINTS: Partial<Record<TerrainId, string>> = {
  road: '#eee',
  shallows: '#f0f0f0',
  water: '#d8d8d8',
  rock: '#e4e4e4',
  bedrock: '#d0d0d0',
}

/** Each is stroked in turn: a colour, and a thickness in cells. */
const WALL_LINES: Record<NewWall['kind'], [string, number][]> = {
  object: [[BLACK, 0.04]],
  window: [
    [BLACK, 0.14],
    [WHITE, 0.1],
    [BLACK, 0.02],
  ],
  door: [
    [BLACK, 0.26],
    [WHITE, 0.19],
  ],
  secret: [[BLACK, 0.12]],
  wall: [[BLACK, 0.12]],
}

export function paintInkTerrain(brush: Brush, drawing: Drawing, viewport: Viewport): void {
  const grid = latticeOf(drawing.grid)
  const near = widened(viewport.box, 1)
  // Solid rock is bare paper, and a cave cut from it may have no walls to show its shape.
  const floor = drawing.ground === 'bedrock' ? TINTS.road : undefined
  const painted = Object.entries(drawing.terrain)
    .map(([key, kind]) => ({ kind, cell: cellFromKey(key) }))
    .filter(({ cell }) => isInBox(near, centreOf(grid, cell)))
  for (const [kind, all] of Map.groupBy(painted, (each) => each.kind)) {
    const [cells, tint] = [all.map(({ cell }) => cell), TINTS[kind] ?? floor]
    const icon = TERRAIN[kind === 'water' ? 'shallows' : kind].icon?.name
    if (tint) fillCells(brush, grid, cells, tint)
    for (const cell of icon ? cells : []) {
      const place = { key: `ink ${kind}`, at: centreOf(grid, cell), size: 0.5 }
      stamp(brush, viewport, place, (small) => drawIcon(small, icon ?? '', GREY))
    }
  }
}

/** A door is a box in a gap of the wall, as on a plan drawn by hand. */
export function paintInkWalls(brush: Brush, walls: NewWall[]): void {
  const byKind = Map.groupBy(walls, ({ kind }) => kind)
  brush.save()
  for (const [kind, lines] of Object.entries(WALL_LINES)) {
    const isOpening = lines.length > 1
    brush.lineCap = isOpening ? 'butt' : 'square'
    lines.forEach(([colour, thickness], layer) => {
      const inset = isOpening && layer > 0 ? 0.1 : 0
      brush.beginPath()
      for (const wall of byKind.get(kind as NewWall['kind']) ?? [])
        trace(brush, [along(wall, inset), along(wall, 1 - inset)])
      stroke(brush, colour, thickness)
    })
  }
  brush.restore()
}

/** Black, with bare paper around it. Its size is in pixels. */
export function writeInInk(
  brush: Brush,
  { scale }: Viewport,
  text: string,
  at: Point,
  size: number,
): void {
  brush.save()
  brush.translate(at.x, at.y)
  brush.scale(1 / scale, 1 / scale)
  brush.font = `700 ${size}px 'Inter Variable', sans-serif`
  Object.assign(brush, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  Object.assign(brush, { fillStyle: BLACK, strokeStyle: WHITE, lineWidth: size / 2 })
  brush.strokeText(text, 0, 0)
  brush.fillText(text, 0, 0)
  brush.restore()
}
