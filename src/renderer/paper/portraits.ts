import { pictureAddress } from '@shared/markdown/references'
import { loadPicture, painted } from './flatten'

const DIAMETER_PX = 600

const discs = new Map<string, string>()

/** The address of the round middle of a picture. The corners are gone, not merely covered. */
export async function portraitDisc(hash: string): Promise<string> {
  const known = discs.get(hash)
  if (known) return known
  const picture = await loadPicture(pictureAddress(hash))
  const scale = DIAMETER_PX / Math.min(picture.width, picture.height)
  const radius = DIAMETER_PX / 2
  const disc = await painted(DIAMETER_PX, DIAMETER_PX, (brush) => {
    brush.translate(radius, radius)
    brush.arc(0, 0, radius, 0, 2 * Math.PI)
    brush.clip()
    brush.scale(scale, scale)
    brush.drawImage(picture, -picture.width / 2, -picture.height / 2)
  })
  discs.set(hash, disc)
  return disc
}
