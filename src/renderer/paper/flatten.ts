/**
 * Chromium copies a picture into a PDF whole: its camera data, what lies outside a crop, and the
 * colours under transparent pixels. So every picture is redrawn, and only what shows is printed.
 */
import { refuse } from '@shared/refusal'

export type Brush = CanvasRenderingContext2D

/** About 300 dots an inch down a whole page. */
const LONGEST_SIDE_PX = 3200

const JPEG_QUALITY = 0.92

const TOO_LARGE = 'A picture is too large to print.'

function isOpaque(brush: Brush): boolean {
  const { data } = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height)
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false
  return true
}

/** The address of a new picture that holds nothing but what `paint` left to be seen. */
export async function painted(
  width: number,
  height: number,
  paint: (brush: Brush) => void | Promise<void>,
): Promise<string> {
  const canvas = document.createElement('canvas')
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) })
  const brush = canvas.getContext('2d', { willReadFrequently: true })
  if (!brush) refuse(TOO_LARGE)
  brush.imageSmoothingQuality = 'high'
  await paint(brush)
  const type = isOpaque(brush) ? 'image/jpeg' : 'image/png'
  // Not `toBlob`, which waits for idle time between frames, and an unseen window draws few.
  const [, base64] = canvas.toDataURL(type, JPEG_QUALITY).split(',')
  const bytes = Uint8Array.fromBase64(base64 || refuse(TOO_LARGE))
  return URL.createObjectURL(new Blob([bytes], { type }))
}

export async function loadPicture(src: string): Promise<HTMLImageElement> {
  const picture = Object.assign(new Image(), { src })
  await picture.decode().catch(() => refuse('One of the pictures is missing or damaged.'))
  return picture
}

export async function flattened(src: string): Promise<string> {
  const picture = await loadPicture(src)
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height))
  return painted(picture.width * scale, picture.height * scale, (brush) =>
    brush.drawImage(picture, 0, 0, brush.canvas.width, brush.canvas.height),
  )
}
