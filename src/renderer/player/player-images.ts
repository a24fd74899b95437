import { tileMask } from '@shared/display/tile-mask'
import type { Veiled } from '@shared/display/view'
import type { Region } from '@shared/geometry/region'
import type { Tile } from '@shared/map/pictures'
import { pictureAddress } from '@shared/markdown/references'
import { Images, tileAddress } from '../canvas/images'
import type { Addresses } from '../canvas/images'

interface Edition {
  /** The region that `mask` was worked out for. */
  revealed: Region | null
  mask: string
  address: string | undefined
}

/** Gives a tile a new address whenever the part of it that is revealed changes. */
function editionsOf(veiled: () => Veiled): Addresses['tile'] {
  const editions = new Map<string, Edition>()
  let issued = 0
  return (hash, tile) => {
    const { picture, revealed } = veiled()
    const path = tileAddress(hash, tile)
    const last = editions.get(path)
    if (!picture || last?.revealed === revealed) return last?.address
    const runs = revealed && tileMask(picture, revealed, tile)
    const mask = JSON.stringify(runs)
    const isWithheld = runs?.every(({ length }) => length === 0)
    const fresh = isWithheld ? undefined : `${path}?${++issued}`
    const address = mask === last?.mask ? last.address : fresh
    editions.set(path, { revealed, mask, address })
    return address
  }
}

/** Tiles come blacked out where they are not revealed, so each is fetched again when that changes. */
export class PlayerImages extends Images {
  private readonly latest = new Map<string, ImageBitmap>()

  constructor(veiled: () => Veiled) {
    super({ tile: editionsOf(veiled), portrait: pictureAddress })
  }

  /** Until a new edition comes the old one stands in, under the new fog, so nothing flickers. */
  override tile(hash: string, tile: Tile, options?: { loads?: boolean }): ImageBitmap | undefined {
    const path = tileAddress(hash, tile)
    const old = this.latest.get(path)
    const image = super.tile(hash, tile, options) ?? old
    if (image !== old) old?.close()
    if (image) this.latest.set(path, image)
    // One that has been closed has no width.
    return image?.width ? image : undefined
  }
}
