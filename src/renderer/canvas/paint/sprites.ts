/** Small pictures, drawn once and kept: without a GPU, copying is far cheaper than drawing. */
import { release } from '../release'

const MOST_SPRITES = 1500
const MOST_PIXELS = 4_000_000

const sprites = new Map<string, OffscreenCanvas>()
let pixels = 0

/** It is good until the next is asked for. `make` gives the canvas its size. */
export function sprite(
  key: string,
  make: (pen: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  let canvas = sprites.get(key)
  if (canvas) return canvas
  for (const [oldest, old] of sprites) {
    if (sprites.size < MOST_SPRITES && pixels < MOST_PIXELS) break
    pixels -= old.width * old.height
    release(old)
    sprites.delete(oldest)
  }
  sprites.set(key, (canvas = new OffscreenCanvas(1, 1)))
  const pen = canvas.getContext('2d')
  if (pen) make(pen)
  pixels += canvas.width * canvas.height
  return canvas
}
