/** Blackening a blank sheet, but for a region. The soft edge lies on the clear side. */
import { MOST_STRAY } from '@shared/geometry/outlines'
import { cornersOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { DOTS_PER_CELL, regionOf, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { memoised } from './memoised'
import { pathOf } from './sheet'
import type { Sheet } from './sheet'

const BLUR_CELLS = 0.07

/** Only the blocks of this many cells that are in view are outlined. */
const BLOCK_CELLS = 12

function blocksAround({ x, y, width, height }: Box): Box {
  const start = (at: number): number => Math.floor(at / BLOCK_CELLS) * BLOCK_CELLS
  const end = (at: number): number => Math.ceil(at / BLOCK_CELLS) * BLOCK_CELLS
  return {
    x: start(x),
    y: start(y),
    width: end(x + width) - start(x),
    height: end(y + height) - start(y),
  }
}

const partIn = memoised((region: Region, box: Box) => within(regionOf(cornersOf(box)), region))

function shadeByOutline(sheet: Sheet, clear: Region): void {
  const { pen, box, scale } = sheet
  const path = pathOf(partIn(clear, blocksAround(widened(box, 1))))
  pen.fillRect(box.x, box.y, box.width, box.height)
  pen.globalCompositeOperation = 'destination-out'
  pen.fill(path, 'evenodd')
  pen.globalCompositeOperation = 'source-over'
  pen.lineWidth = (2 * MOST_STRAY) / DOTS_PER_CELL
  pen.lineJoin = 'round'
  pen.stroke(path)
  pen.filter = `blur(${BLUR_CELLS * scale}px)`
  sheet.layOn(pen)
}

/** From far off, stairs are too small to see, and each pixel is shaded by how much of it is clear. */
function shadeByShare({ pen, box, scale }: Sheet, clear: Region): void {
  const { width, height } = pen.canvas
  const image = new ImageData(width, height)
  const dot = scale / DOTS_PER_CELL
  /** How the clear share changes from each pixel of a line to the next. */
  const changes = new Float32Array(width + 2)
  const firstRowOf = (line: number): number => Math.round(box.y * DOTS_PER_CELL + line / dot)
  for (let line = 0; line < height; line++) {
    const [first, end] = [firstRowOf(line), firstRowOf(line + 1)]
    for (let row = first; row < end; row++) {
      let weight = 1 / (end - first)
      for (const edge of clear[row] ?? []) {
        const x = Math.max(0, Math.min(width, edge * dot - box.x * scale))
        const column = Math.floor(x)
        changes[column] = (changes[column] ?? 0) + weight * (column + 1 - x)
        changes[column + 1] = (changes[column + 1] ?? 0) + weight * (x - column)
        weight = -weight
      }
    }
    for (let column = 0, share = 0; column < width; column++) {
      share += changes[column] ?? 0
      // One that is half fogged is black.
      image.data[4 * (line * width + column) + 3] = 510 * (1 - share)
    }
    changes.fill(0)
  }
  pen.putImageData(image, 0, 0)
}

export function shade(sheet: Sheet, clear: Region): Sheet {
  if (sheet.scale < DOTS_PER_CELL) shadeByShare(sheet, clear)
  else shadeByOutline(sheet, clear)
  return sheet
}
