/** The pictures that the player window may fetch: only those in what it is showing now. */
import { withoutMetadata } from '@main/formats/pictures/metadata'
import type { Store } from '@main/storage/store'
import type { PlayerView } from '@shared/display/view'
import { picturesIn } from '@shared/markdown/references'
import type { Served } from '../core/protocol'
import { maskedTile } from './masked-tile'

/** Never kept, since what is revealed now may be hidden later. */
const fleeting = (bytes: Buffer | undefined, type: string): Served | undefined =>
  bytes && { bytes, type, cache: 'never' }

/** Answers `…/hash/level/x/y`. */
export function playersTile(
  store: Store,
  { stage }: PlayerView,
  parts: string[],
): Served | undefined {
  const [level = 0, x = 0, y = 0] = parts.slice(1).map(Number)
  if (!('picture' in stage) || !stage.picture || stage.picture.hash !== parts[0]) return undefined
  return fleeting(maskedTile(store, stage.picture, stage.revealed, { level, x, y }), 'image/jpeg')
}

/** A portrait, or a picture in a handout. */
export function playersPicture(
  { pictures }: Store,
  { stage, figures, overlays }: PlayerView,
  [hash = '']: string[],
): Served | undefined {
  const inHandout = stage.kind === 'handout' ? picturesIn(stage.handout.text) : []
  const faces = [...figures, ...overlays.party, ...(stage.kind === 'party' ? stage.members : [])]
  const isShown =
    inHandout.includes(hash) ||
    (stage.kind === 'portrait' && stage.hash === hash) ||
    faces.some(({ portrait }) => portrait === hash)
  const info = isShown ? pictures.info(hash) : undefined
  return info && fleeting(withoutMetadata(pictures.bytes(hash), info.type), info.type)
}
