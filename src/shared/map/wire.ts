/** The bridge to a window copies arrays one number at a time, so what is bulky crosses as text. */
import type { Region } from '../geometry/region'
import { regionFromText, textOfRegion } from '../geometry/region-text'

/** Both windows are sent the same fog. */
const texts = new WeakMap<Region, string>()

function sharedText(region: Region): string {
  const text = texts.get(region) ?? textOfRegion(region)
  texts.set(region, text)
  return text
}

export const WIRES = {
  json: {
    pack: (value: unknown): unknown => JSON.stringify(value),
    unpack: (packed: unknown): unknown => JSON.parse(packed as string),
  },
  /** Or null. */
  region: {
    pack: (value: unknown): unknown => value && sharedText(value as Region),
    unpack: (packed: unknown): unknown =>
      typeof packed === 'string' ? regionFromText(packed) : null,
  },
}

export type Wire = keyof typeof WIRES
