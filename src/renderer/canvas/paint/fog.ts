/** What dims a map: darkness, being out of the party's sight, and fog. */
import { MOST_STRAY } from '@shared/geometry/outlines'
import { overlapOf, widened } from '@shared/geometry/plane'
import { DOTS_PER_CELL } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import { paintDarkness } from './light'
import type { Pen } from './pen'
import { pathOf, Sheet } from './sheet'

const VEILS = {
  gm: { dark: 0.25, outOfSight: 0.2, fog: 0.42 },
  players: { dark: 0.55, outOfSight: 0.42, fog: 1 },
}

const BLUR_CELLS = 0.07

const [veil, layer] = [new Sheet(), new Sheet()]

/** Blackens a blank sheet, but for a region. All of the soft edge lies on the clear side. */
function blackOut(sheet: Sheet, clear: Region): Sheet {
  const { pen, box, scale } = sheet
  const path = pathOf(clear)
  pen.fillRect(box.x, box.y, box.width, box.height)
  pen.globalCompositeOperation = 'destination-out'
  pen.fill(path, 'evenodd')
  pen.globalCompositeOperation = 'source-over'
  Object.assign(pen, {
    lineWidth: (2 * MOST_STRAY) / DOTS_PER_CELL,
    lineJoin: 'round',
    lineCap: 'round',
  })
  pen.stroke(path)
  // From far off, the sheet's own coarseness is blur enough.
  if (BLUR_CELLS * scale < 0.5) return sheet
  pen.filter = `blur(${BLUR_CELLS * scale}px)`
  sheet.layOn(pen)
  return sheet
}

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
  if (inSight) blackOut(layer.cover(box, viewport), inSight).layOn(veil.pen, outOfSight)
  blackOut(layer.cover(box, viewport), revealed).layOn(veil.pen, fog)
  veil.layOn(pen)
}
