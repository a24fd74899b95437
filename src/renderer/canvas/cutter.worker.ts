/** Cuts a picture into its pyramid of tiles, each made from the four beneath it. */
import { pixelsOf, TILE_PIXELS, topLevel } from '@shared/map/pictures'
import type { Picture, Tile } from '@shared/map/pictures'

export type CutterMessage =
  { tile: Tile & { bytes: Uint8Array<ArrayBuffer> }; done: number } | { failed: true }

const QUALITY = 0.9
/** What shows through a transparent picture. */
const BACKING = '#14120f'

const tell = (news: CutterMessage): void => postMessage(news)

/** A chunk at a time, since the main process would stall for all of a large file at once. */
async function fileOf({ hash }: Picture): Promise<Blob> {
  const chunks: ArrayBuffer[] = []
  for (;;) {
    const chunk = await (await fetch(`/chunk/${hash}/${chunks.length}`)).arrayBuffer()
    if (chunk.byteLength === 0) return new Blob(chunks)
    chunks.push(chunk)
  }
}

async function cutAll(picture: Picture): Promise<void> {
  const whole = await createImageBitmap(await fileOf(picture))
  let pixelsDone = 0

  async function cut(tile: Tile): Promise<OffscreenCanvas | undefined> {
    const { x, y, width, height } = pixelsOf(picture, tile)
    if (width <= 0 || height <= 0) return undefined
    const shrink = 2 ** tile.level
    const canvas = new OffscreenCanvas(Math.ceil(width / shrink), Math.ceil(height / shrink))
    const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true })
    if (!pen) throw new Error('No canvas')
    pen.fillStyle = BACKING
    pen.fillRect(0, 0, canvas.width, canvas.height)
    if (tile.level === 0) {
      pen.drawImage(whole, x, y, width, height, 0, 0, width, height)
      pixelsDone += width * height
    }
    for (const quarter of tile.level > 0 ? [0, 1, 2, 3] : []) {
      const [right, down] = [quarter % 2, quarter >> 1]
      const below = await cut({
        level: tile.level - 1,
        x: 2 * tile.x + right,
        y: 2 * tile.y + down,
      })
      if (!below) continue
      const [left, top] = [(right * TILE_PIXELS) / 2, (down * TILE_PIXELS) / 2]
      pen.drawImage(below, left, top, Math.ceil(below.width / 2), Math.ceil(below.height / 2))
    }
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY })
    const bytes = new Uint8Array(await blob.arrayBuffer())
    tell({ tile: { ...tile, bytes }, done: pixelsDone / (picture.width * picture.height) })
    return canvas
  }

  await cut({ level: topLevel(picture), x: 0, y: 0 })
}

addEventListener('message', ({ data }: MessageEvent<Picture>) => {
  cutAll(data).catch(() => tell({ failed: true }))
})
