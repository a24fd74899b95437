/** The screen's own painters, set to work on white paper. */
import type { Box } from '@shared/geometry/plane'
import { DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
import { pictureAddress } from '@shared/markdown/references'
import type { Artwork, MapSheet } from '@shared/print/printouts'
import type { Viewport } from '../canvas/camera'
import { Images, tileAddress } from '../canvas/images'
import { paintFigures } from '../canvas/paint/figures'
import { paintMark } from '../canvas/paint/marks'
import { paintPicture } from '../canvas/paint/picture'
import { paintRooms } from '../canvas/paint/rooms'
import { paintGround } from '../canvas/paint/scene'
import { paintGrid, paintTerrain } from '../canvas/paint/terrain'
import { paintHandles, paintWalls } from '../canvas/paint/walls'
import { paintOverland } from '../canvas/overland/overland'
import { fontsLoaded } from '../ui/fonts'
import { painted } from './flatten'
import type { Brush } from './flatten'
import { paintInkTerrain, paintInkWalls, writeInInk } from './line-art'

/** The painters size lines and letters in a screen's pixels. */
const PIXELS_AN_INCH = 96
const DOTS_AN_INCH = { tiled: 150, whole: 300 }

/** Saves ink on a picture: floors go nearly white, and its dark outlines stay. */
const PALE = 'grayscale(1) contrast(0.75) brightness(2.3)'

/** Below this many pixels a cell, the names of rooms would run into each other. */
const LEAST_NAMED = 16

/** Heavier than on screen, since figures are moved by it. */
const GRID_INK = '#0009'

const images = new Images({ tile: tileAddress, portrait: pictureAddress })

const bare = (drawing: Drawing): Drawing => ({
  ...drawing,
  revealed: null,
  showsGrid: false,
  walls: [],
  marks: [],
})

function whiten(brush: Brush, { x, y, width, height }: Box): void {
  brush.fillStyle = '#fff'
  brush.fillRect(x - 1, y - 1, width + 2, height + 2)
}

function clipTo(brush: Brush, region: Region): void {
  const dot = 1 / DOTS_PER_CELL
  brush.beginPath()
  for (const [row, edges] of rowsOf(region)) {
    for (const [start, end] of runsOf(edges))
      brush.rect(start * dot, row * dot, (end - start) * dot, dot)
  }
  brush.clip()
}

function paintInColour(brush: Brush, drawing: Drawing, viewport: Viewport): void {
  // Solid rock is left as bare paper.
  if (drawing.ground === 'bedrock' && !drawing.picture) paintTerrain(brush, drawing, viewport)
  else paintGround(brush, bare(drawing), viewport, images)
  if (drawing.showsGrid) paintGrid(brush, drawing, viewport, GRID_INK)
  paintWalls(brush, drawing, viewport)
  for (const mark of drawing.marks) paintMark(brush, mark, drawing.grid, viewport)
  if (drawing.audience === 'gm') paintHandles(brush, drawing.walls, viewport)
  paintRooms(brush, drawing, viewport)
}

function paintInInk(brush: Brush, drawing: Drawing, viewport: Viewport): void {
  const { picture, grid, walls, marks, rooms = [] } = drawing
  if (picture) {
    brush.filter = PALE
    paintPicture(brush, picture, viewport, images)
    brush.filter = 'none'
  }
  paintInkTerrain(brush, drawing, viewport)
  if (drawing.showsGrid) paintGrid(brush, drawing, viewport, GRID_INK)
  brush.filter = PALE
  for (const mark of marks) if (mark.prop) paintMark(brush, mark, grid, viewport)
  brush.filter = 'none'
  paintInkWalls(brush, walls)
  const lettering = Math.max(11, Math.min(28, viewport.scale * 0.35))
  for (const mark of marks.filter(({ prop }) => !prop)) {
    const { kind, text, points, isSecret } = mark
    const inked = kind === 'stroke' ? { ...mark, colour: '#000000' } : mark
    if (kind !== 'label') paintMark(brush, inked, grid, viewport)
    else writeInInk(brush, viewport, isSecret ? `${text} (secret)` : text, points[0], lettering)
  }
  const unusual = walls.filter(({ kind, lock }) => kind === 'secret' || lock)
  if (drawing.audience === 'gm') paintHandles(brush, unusual, viewport)
  for (const { key, title, spot } of rooms) {
    if (!spot) continue
    writeInInk(brush, viewport, key, spot, 17)
    if (viewport.scale >= LEAST_NAMED)
      writeInInk(brush, viewport, title, { x: spot.x, y: spot.y + 17 / viewport.scale }, 11)
  }
}

/** Fog would cost ink, so nothing at all is painted outside what is revealed. */
function paintBattle(brush: Brush, drawing: Drawing, viewport: Viewport, savesInk: boolean): void {
  brush.save()
  if (drawing.revealed) clipTo(brush, drawing.revealed)
  if (savesInk) paintInInk(brush, drawing, viewport)
  else paintInColour(brush, drawing, viewport)
  brush.restore()
  paintFigures(brush, drawing.figures, drawing.grid, viewport, images)
}

function paintArtwork(brush: Brush, artwork: Artwork, viewport: Viewport, savesInk: boolean): void {
  whiten(brush, viewport.box)
  if (artwork.kind === 'battle') return paintBattle(brush, artwork.drawing, viewport, savesInk)
  const pale = savesInk ? { terrain: 0.5 } : { images }
  paintOverland(brush, artwork.drawing, viewport, { theme: 'light', ...pale })
}

/** The address of a picture of one sheet's part of the map. */
export async function mapPicture(
  artwork: Artwork,
  sheet: MapSheet,
  savesInk: boolean,
): Promise<string> {
  const { box, inchesACell, label } = sheet
  const dots = label ? DOTS_AN_INCH.tiled : DOTS_AN_INCH.whole
  const viewport = { box, scale: PIXELS_AN_INCH * inchesACell, density: dots / PIXELS_AN_INCH }
  await fontsLoaded()
  return painted(box.width * inchesACell * dots, box.height * inchesACell * dots, async (brush) => {
    brush.scale(brush.canvas.width / box.width, brush.canvas.height / box.height)
    brush.translate(-box.x, -box.y)
    const arrived = images.arrivals.value
    paintArtwork(brush, artwork, viewport, savesInk)
    // The first painting asks for the tiles and portraits that it lacks.
    await images.settled()
    if (images.arrivals.value > arrived) paintArtwork(brush, artwork, viewport, savesInk)
  })
}
