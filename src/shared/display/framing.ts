/** Which part of a map the player display shows, how large, and which way up. */
import { latticeOf } from '../geometry/cells'
import { cellAt, centreOf } from '../geometry/grid'
import type { Grid, Point } from '../geometry/grid'
import { middleOf } from '../geometry/plane'
import type { Box } from '../geometry/plane'

export interface Framing {
  /** Only a fitted view moves by itself. A number is the pixels to a cell. */
  zoom: 'fit' | 'true' | number
  /** The middle of a view that is not fitted. */
  centre: Point
  /** Quarter turns, clockwise. */
  turns: number
}

export const FITTED: Framing = { zoom: 'fit', centre: { x: 0, y: 0 }, turns: 0 }

export interface ScreenSize {
  width: number
  height: number
  /** The pixels to a cell at true size. */
  trueScale: number
}

/** A map, as far as framing it goes. */
export interface Extent {
  grid: Grid
  /** Round all that the players know of it. */
  known: Box
}

/** A part of a map, drawn at so many pixels to a cell and then turned. */
export interface Shot {
  box: Box
  scale: number
  turns: number
}

export interface Reframing {
  zoom?: 'fit' | 'true' | 'in' | 'out'
  /** Quarter turns, clockwise. */
  turn?: number
  /** Across the map, in cells. */
  by?: Point
}

const ZOOM_STEP = 1.25
const SCALES = { least: 2, most: 600 }
/** So that one small room does not fill a wall. */
const FEWEST_CELLS_FITTED = 8

export function shotOf(
  { zoom, centre, turns }: Framing,
  { known }: Extent,
  screenSize: ScreenSize,
): Shot {
  const [across, down] =
    turns % 2 ? [screenSize.height, screenSize.width] : [screenSize.width, screenSize.height]
  const fitting = Math.min(
    across / known.width,
    down / known.height,
    Math.min(across, down) / FEWEST_CELLS_FITTED,
  )
  const scale = zoom === 'fit' ? fitting : zoom === 'true' ? screenSize.trueScale : zoom
  const { x, y } = zoom === 'fit' ? middleOf(known) : centre
  const [width, height] = [across / scale, down / scale]
  return { box: { x: x - width / 2, y: y - height / 2, width, height }, scale, turns }
}

/** The nearest shift that lays the grid exactly on itself, so that miniatures stay in cells. */
export function wholeCells(anyGrid: Grid, by: Point): Point {
  const grid = latticeOf(anyGrid)
  const origin = centreOf(grid, { q: 0, r: 0 })
  const { x, y } = centreOf(grid, cellAt(grid, { x: origin.x + by.x, y: origin.y + by.y }))
  return { x: x - origin.x, y: y - origin.y }
}

/** The shortest such shift straight along an axis. Staggered rows of hexes go two at a time. */
export const stepAlong = (grid: Grid, { x, y }: Point): Point =>
  wholeCells(grid, {
    x: x * (grid.shape === 'flat' ? Math.sqrt(3) : 1),
    y: y * (grid.shape === 'pointy' ? Math.sqrt(3) : 1),
  })

/** Panning or zooming a fitted view locks it where it stands. */
export function reframed(
  framing: Framing,
  { zoom, turn = 0, by }: Reframing,
  extent: Extent,
  screenSize: ScreenSize,
): Framing {
  const { box, scale } = shotOf(framing, extent, screenSize)
  const from = framing.zoom === 'fit' ? middleOf(box) : framing.centre
  const shift = wholeCells(extent.grid, by ?? { x: 0, y: 0 })
  const zoomed = (factor: number): number =>
    Math.max(SCALES.least, Math.min(SCALES.most, scale * factor))
  const kept = by && framing.zoom === 'fit' ? scale : framing.zoom
  return {
    zoom:
      zoom === 'in' ? zoomed(ZOOM_STEP) : zoom === 'out' ? zoomed(1 / ZOOM_STEP) : (zoom ?? kept),
    centre: { x: from.x + shift.x, y: from.y + shift.y },
    turns: (framing.turns + turn + 4) % 4,
  }
}
