/**
 * Chromium copies a picture into a PDF whole: its camera data, what lies outside a crop, and the
 * colours under transparent pixels. So every picture is redrawn, and only what shows is printed.
 */
import { refuse } from '@shared/refusal'

export type Brush = OffscreenCanvasRenderingContext2D

/** About 300 dots an inch down a whole page. */
const LONGEST_SIDE_PX = 3200

const JPEG_QUALITY = 0.92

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
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height))
  const brush = canvas.getContext('2d', { willReadFrequently: true })
  if (!brush) refuse('A picture is too large to print.')
  brush.imageSmoothingQuality = 'high'
  await paint(brush)
  const type = isOpaque(brush) ? 'image/jpeg' : 'image/png'
  return URL.createObjectURL(await canvas.convertToBlob({ type, quality: JPEG_QUALITY }))
}

export async function flattenPicture(image: HTMLImageElement): Promise<void> {
  image.loading = 'eager'
  await image.decode().catch(() => refuse('One of the pictures is missing or damaged.'))
  const { naturalWidth, naturalHeight } = image
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(naturalWidth, naturalHeight))
  image.src = await painted(naturalWidth * scale, naturalHeight * scale, (brush) =>
    brush.drawImage(image, 0, 0, brush.canvas.width, brush.canvas.height),
  )
}
