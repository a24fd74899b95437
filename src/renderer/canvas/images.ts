import { shallowRef } from 'vue'
import type { Tile } from '@shared/map/pictures'

const MOST_KEPT = 160
const PORTRAIT_PIXELS = 256

export const tileAddress = (hash: string, { level, x, y }: Tile): string =>
  `/tile/${hash}/${level}/${x}/${y}`

/** Where a window gets its pictures. An address that changes is fetched afresh. */
export interface Addresses {
  /** Undefined for a tile that is not to be had, or not yet. */
  tile(hash: string, tile: Tile): string | undefined
  portrait(hash: string): string
}

/** Decoded tiles and portraits. Asking for one that has not come starts it loading. */
export class Images {
  /** Counts arrivals, so that a painter that went without is run again. */
  readonly arrivals = shallowRef(0)
  private readonly kept = new Map<string, ImageBitmap | null>()
  private readonly loading = new Map<string, Promise<void>>()
  private readonly closing = new AbortController()

  constructor(private readonly addresses: Addresses) {}

  tile(hash: string, tile: Tile, { loads = true } = {}): ImageBitmap | undefined {
    const address = this.addresses.tile(hash, tile)
    return address && (loads || this.kept.has(address)) ? this.get(address) : undefined
  }

  portrait(hash: string): ImageBitmap | undefined {
    const options = { resizeWidth: PORTRAIT_PIXELS, resizeQuality: 'high' } as const
    return this.get(this.addresses.portrait(hash), options)
  }

  /** For paper: paint, wait for this, and paint again. */
  async settled(): Promise<void> {
    await Promise.all(this.loading.values())
  }

  /** Stops what is loading and frees what has come, without waiting for the garbage collector. */
  close(): void {
    this.closing.abort()
    for (const image of this.kept.values()) image?.close()
    this.kept.clear()
  }

  private get(address: string, options?: ImageBitmapOptions): ImageBitmap | undefined {
    const image = this.kept.get(address)
    if (image === undefined) {
      if (!this.loading.has(address)) this.loading.set(address, this.load(address, options))
      return undefined
    }
    // Put last, so that the one longest unused is first to go.
    this.kept.delete(address)
    this.kept.set(address, image)
    return image ?? undefined
  }

  private async load(address: string, options?: ImageBitmapOptions): Promise<void> {
    const { signal } = this.closing
    const image = await fetch(address, { signal })
      .then(async (response) => createImageBitmap(await response.blob(), options))
      .catch(() => null)
    this.loading.delete(address)
    if (signal.aborted) return image?.close()
    this.kept.set(address, image)
    for (const [old, unused] of this.kept) {
      if (this.kept.size <= MOST_KEPT) break
      unused?.close()
      this.kept.delete(old)
    }
    this.arrivals.value++
  }
}
