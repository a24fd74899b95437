import type { Store } from '@main/storage/store'
import type { Printout } from '@shared/print/printouts'
import { maskedTile } from '../display/masked-tile'

/** The same address gives the GM's tile for one printout and the players' for the next. */
const HEADERS = { 'content-type': 'image/jpeg', 'cache-control': 'no-store' }

/** Answers `…/hash/level/x/y` with as much of the tile as this printout may show, perhaps none. */
export function printedTile(
  store: Store,
  { matter }: Printout,
  parts: string[],
): Response | undefined {
  if (matter.kind !== 'maps') return undefined
  const { kind, drawing } = matter.artwork
  const [picture, revealed] =
    kind === 'battle' ? [drawing.picture, drawing.revealed] : [drawing.map.picture, null]
  const [level = 0, x = 0, y = 0] = parts.slice(1).map(Number)
  const bytes = picture && maskedTile(store, picture, revealed, { level, x, y })
  return new Response(bytes, { headers: HEADERS })
}
