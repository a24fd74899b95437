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
import { paintRooms } from '../canvas/paint/rooms'
import { paintGround } from '../canvas/paint/scene'
import { paintGrid, paintTerrain } from '../canvas/paint/terrain'
import { paintHandles, paintWalls } from '../canvas/paint/walls'
import { paintOverland } from '../canvas/overland/overland'
import { fontsLoaded } from '../ui/fonts'
import { painted } from './flatten'
import type { Brush } from './flatten'

/** The painters size lines and letters in a screen's pixels. */
const PIXELS_AN_INCH = 96
const DOTS_AN_INCH = { tiled: 150, whole: 300 }

/** How much of the colour is washed out to save ink. A picture has no lines to fall back on. */
const WASH = { painted: 0.7, picture: 0.5 }

/** Heavier than on screen, since figures are moved by it. */
const GRID_INK = '#0009'

const images = new Images({ tile: tileAddress, portrait: pictureAddress })

function whiten(brush: Brush, { x, y, width, height }: Box, opacity: number): void {
  brush.fillStyle = `rgb(255 255 255 / ${opacity})`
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

/** Fog would cost ink, so nothing at all is painted outside what is revealed. */
function paintBattle(brush: Brush, drawing: Drawing, viewport: Viewport, savesInk: boolean): void {
  brush.save()
  if (drawing.revealed) clipTo(brush, drawing.revealed)
  const bare = { ...drawing, revealed: null, showsGrid: false, walls: [], marks: [] }
  // Solid rock is left as bare paper.
  if ((savesInk || drawing.ground === 'bedrock') && !drawing.picture)
    paintTerrain(brush, drawing, viewport)
  else paintGround(brush, bare, viewport, images)
  if (savesInk) whiten(brush, viewport.box, drawing.picture ? WASH.picture : WASH.painted)
  if (drawing.showsGrid) paintGrid(brush, drawing, viewport, GRID_INK)
  paintWalls(brush, drawing, viewport)
  for (const mark of drawing.marks) paintMark(brush, mark, viewport)
  if (drawing.audience === 'gm') paintHandles(brush, drawing.walls, viewport)
  paintRooms(brush, drawing.rooms ?? [], viewport)
  brush.restore()
  paintFigures(brush, drawing.figures, drawing.grid, viewport, images)
}

function paintArtwork(brush: Brush, artwork: Artwork, viewport: Viewport, savesInk: boolean): void {
  whiten(brush, viewport.box, 1)
  if (artwork.kind === 'battle') return paintBattle(brush, artwork.drawing, viewport, savesInk)
  const pale = savesInk ? { terrain: 1 - WASH.picture } : { images }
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
