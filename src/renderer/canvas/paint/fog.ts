/** What dims a map: darkness, being out of the party's sight, and fog. */
import { overlapOf, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import { paintDarkness } from './light'
import type { Pen } from './pen'
import { shade } from './shade'
import { Sheet } from './sheet'

const VEILS = {
  gm: { dark: 0.25, outOfSight: 0.2, fog: 0.42 },
  players: { dark: 0.55, outOfSight: 0.42, fog: 1 },
}

const [veil, layer] = [new Sheet(), new Sheet()]

export function paintFog(
  pen: Pen,
  drawing: Pick<Drawing, 'audience' | 'bounds' | 'revealed' | 'inSight' | 'lighting'>,
  viewport: Viewport,
): void {
  const { audience, bounds, revealed, inSight, lighting } = drawing
  const box = overlapOf(viewport.box, widened(bounds, 1))
  if (!revealed || box.width * box.height === 0) return
  const { dark, outOfSight, fog } = VEILS[audience]
  veil.cover(box, viewport)
  if (inSight && lighting?.isDark) paintDarkness(veil, lighting.glows, dark)
  if (inSight) shade(layer.cover(box, viewport), inSight).layOn(veil.pen, outOfSight)
  shade(layer.cover(box, viewport), revealed).layOn(veil.pen, fog)
  veil.layOn(pen)
}
