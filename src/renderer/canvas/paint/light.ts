/** Lamps and torches: the warmth that they add, and the darkness that they take away. */
import { boxAround, cornersOf, overlapOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import type { Glow, Lighting } from '@shared/map/light'
import type { Viewport } from '../camera'
import type { Pen } from './pen'
import { pathOf, Sheet } from './sheet'

const NIGHT = '#060a1c'
const STOPS = [0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1]

/** How much of a light's colour is dodged into the ground. At 1 it would burn to white. */
const BRIGHTNESS = 0.68
/** Of a lamp on a picture, which has its light painted in already. */
const PAINTED_IN = 0.3
const BY_DAY = 0.7

const boxOf = ({ at, radius }: Glow): Box => widened(boxAround([at]), radius)

function glowsIn(box: Box, glows: Glow[]): Glow[] {
  return glows.filter((glow) => {
    const { width, height } = overlapOf(box, boxOf(glow))
    return width * height > 0
  })
}

/** `strength` is given how far a spot is from the flame, from 0 to 1 at the end of its reach. */
function pour(pen: Pen, glow: Glow, colour: string, strength: (out: number) => number): void {
  const { at, radius, spent, over } = glow
  const gradient = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius)
  for (const stop of STOPS) {
    const opacity = Math.round(255 * strength(spent + (1 - spent) * stop))
    gradient.addColorStop(stop, colour + opacity.toString(16).padStart(2, '0'))
  }
  pen.fillStyle = gradient
  pen.fill(pathOf(over), 'evenodd')
}

function dimmed(colour: string): string {
  const parts = (colour.match(/\w\w/g) ?? []).map((part) => parseInt(part, 16) * BRIGHTNESS)
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`
}

const warmth = new Sheet()

/** Light multiplies the colours beneath it, so that the ground shines and is not washed over. */
export function paintGlows(
  pen: Pen,
  lighting: Lighting,
  viewport: Viewport,
  isPicture: boolean,
): void {
  const glows = glowsIn(viewport.box, lighting.glows)
  if (glows.length === 0) return
  const lit = boxAround(glows.map(boxOf).flatMap(cornersOf))
  warmth.cover(overlapOf(viewport.box, lit), viewport)
  for (const glow of glows) {
    const most = isPicture && !glow.isCarried ? PAINTED_IN : 1
    pour(warmth.pen, glow, dimmed(glow.colour), (out) => most * (1 - out) ** 1.3)
  }
  warmth.layOn(pen, lighting.isDark ? 1 : BY_DAY, 'color-dodge')
}

/** Darkens a blank sheet, but for where light falls. */
export function paintDarkness({ pen, box }: Sheet, glows: Glow[], opacity: number): void {
  pen.save()
  Object.assign(pen, { fillStyle: NIGHT, globalAlpha: opacity })
  pen.fillRect(box.x, box.y, box.width, box.height)
  Object.assign(pen, { globalAlpha: 1, globalCompositeOperation: 'destination-out' })
  for (const glow of glowsIn(box, glows)) pour(pen, glow, '#000000', (out) => 1 - out ** 2)
  pen.restore()
}
