import { cellsIn, outlineOf } from '@shared/geometry/cells'
import { cellKey, centreOf, neighbours } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import { along, gap, widened } from '@shared/geometry/plane'
import { gridOf, isOnMap } from '@shared/road/hexes'
import type { Hex } from '@shared/road/overland'
import type { OverlandDrawing } from '@shared/road/views'
import type { Viewport } from '../camera'
import { drawIcon, stamp } from '../paint/pen'
import type { Pen } from '../paint/pen'
import { lineThrough, polygonOf, strokePath } from './strokes'
import { INKS, TERRAIN_LOOKS } from '@shared/road/looks'
import type { Theme } from '@shared/road/looks'

/** Below this many pixels a hex, icons are only noise. */
const SMALLEST_WITH_ICONS = 16

/** The icon of hills is a solid block, which tiles badly. */
const HUMPS = 'M.06 .72Q.34 .16 .62 .72M.52 .46Q.72 .1 .94 .58'

export interface LandLook {
  theme: Theme
  /** How strongly terrain shows, from 0 to 1. Over a picture it need not show at all. */
  terrain: number
  /** How heavily the hexes that the players have not seen are veiled, from 0 to 1. */
  veil: number
}

export const hexIn = ({ map, hexes, unpainted }: OverlandDrawing, cell: Cell): Hex | undefined =>
  isOnMap(map, cell) ? (hexes[cellKey(cell)] ?? unpainted) : undefined

/** A way that passes through curves from side to side. At an end or a fork, each meets the middle. */
function wayAcross(grid: Grid, cell: Cell, sides: number): Path2D[] {
  const from = centreOf(grid, cell)
  const exits = neighbours(grid, cell)
    .filter((_, side) => sides & (1 << side))
    .map((beside) => along({ from, to: centreOf(grid, beside) }, 0.5))
  const [first, second, third] = exits
  if (!first || !second || third) return exits.map((exit) => lineThrough([from, exit]))
  const bend = lineThrough([first])
  bend.quadraticCurveTo(from.x, from.y, second.x, second.y)
  return [bend]
}

function waysOf(grid: Grid, hexes: [Cell, Hex][], kind: 'road' | 'river'): Path2D {
  const ways = new Path2D()
  for (const [cell, hex] of hexes) {
    for (const way of hex[kind] ? wayAcross(grid, cell, hex[kind]) : []) ways.addPath(way)
  }
  return ways
}

/** The edge of what the players have seen. */
function frontierOf(drawing: OverlandDrawing, hexes: [Cell, Hex][]): Path2D {
  const [grid, edges] = [gridOf(drawing.map), new Path2D()]
  for (const [cell] of hexes.filter(([, { isRevealed }]) => isRevealed)) {
    for (const beside of neighbours(grid, cell).filter(
      (each) => !hexIn(drawing, each)?.isRevealed,
    )) {
      const beyond = centreOf(grid, beside)
      edges.addPath(
        lineThrough(outlineOf(grid, cell).filter((corner) => gap(corner, beyond) < 0.6)),
      )
    }
  }
  return edges
}

/** A little unevenness, the same at every painting, so that a forest is not wallpaper. */
const wobble = ({ q, r }: Cell, seed: number): number =>
  (Math.sin(q * 127.1 + r * 311.7 + seed * 74.7) * 43758.5453) % 1

export function paintLand(
  pen: Pen,
  drawing: OverlandDrawing,
  viewport: Viewport,
  look: LandLook,
): void {
  const grid = gridOf(drawing.map)
  const ink = INKS[look.theme]
  const hexes = cellsIn(grid, widened(viewport.box, 1)).flatMap((cell): [Cell, Hex][] => {
    const hex = hexIn(drawing, cell)
    return hex ? [[cell, hex]] : []
  })

  for (const [cell, { terrain, road, river, isRevealed }] of hexes) {
    const outline = polygonOf(outlineOf(grid, cell))
    const [ground, mark] = TERRAIN_LOOKS[terrain][look.theme]
    Object.assign(pen, { globalAlpha: look.terrain, fillStyle: ground })
    pen.fill(outline)
    if (look.terrain > 0 && viewport.scale >= SMALLEST_WITH_ICONS) {
      const { x, y } = centreOf(grid, cell)
      const at = { x: x + wobble(cell, 1) * 0.05, y: y + wobble(cell, 2) * 0.05 }
      const { icon, size = 0.54 } = TERRAIN_LOOKS[terrain]
      pen.globalAlpha = look.terrain * (road || (river && terrain !== 'water') ? 0.35 : 1)
      stamp(pen, viewport, { key: `${icon} ${mark}`, at, size }, (small) =>
        terrain === 'hills'
          ? strokePath(small, new Path2D(HUMPS), mark, 0.09)
          : drawIcon(small, icon, mark),
      )
    }
    Object.assign(pen, { globalAlpha: look.veil, fillStyle: ink.veil })
    if (!isRevealed && look.veil > 0) pen.fill(outline)
    pen.globalAlpha = 1
    strokePath(pen, outline, ink.edge, Math.min(0.02, 1 / viewport.scale))
  }

  const dry = hexes.filter(([, { terrain }]) => terrain !== 'water')
  strokePath(pen, waysOf(grid, dry, 'river'), ink.river, 0.085)
  const roads = waysOf(grid, hexes, 'road')
  strokePath(pen, roads, ink.casing, 0.11)
  strokePath(pen, roads, ink.road, 0.05)
  if (look.veil === 0) return
  const frontier = frontierOf(drawing, hexes)
  strokePath(pen, frontier, ink.halo, 4.5 / viewport.scale)
  strokePath(pen, frontier, ink.name, 2 / viewport.scale, [6 / viewport.scale, 5 / viewport.scale])
}
