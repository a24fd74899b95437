import type { Store } from '@main/storage/store'
import type { Printout } from '@shared/print/printouts'
import type { Served } from '../core/protocol'
import { maskedTile } from '../display/masked-tile'

/** Answers `…/hash/level/x/y` with as much of the tile as this printout may show, perhaps none. */
export function printedTile(
  store: Store,
  { matter }: Printout,
  parts: string[],
): Served | undefined {
  if (matter.kind !== 'maps') return undefined
  const { kind, drawing } = matter.artwork
  const [picture, revealed] =
    kind === 'battle' ? [drawing.picture, drawing.revealed] : [drawing.map.picture, null]
  const [level = 0, x = 0, y = 0] = parts.slice(1).map(Number)
  const bytes = picture && maskedTile(store, picture, revealed, { level, x, y })
  // The same address gives the GM's tile for one printout and the players' for the next.
  return { bytes: bytes ?? Buffer.alloc(0), type: 'image/jpeg', cache: 'never' }
}
