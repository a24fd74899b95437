/** A map's key, for the GM: each room's number, its name and how far play has got with it. */
import { isInBox, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import { iconSpotsOf } from '@shared/map/marks'
import { STATE_MARKS } from '@shared/map/rooms'
import type { RoomMarker, RoomState } from '@shared/map/rooms'
import type { Viewport } from '../camera'
import { aboveOrBelow, Layout, offCentre, squareAt } from './layout'
import { emsOf, fill, INKS, stroke, write } from './pen'
import type { Pen } from './pen'
import { pathOf } from './sheet'

export const BADGE_PIXELS = 24

/** Below this many pixels a cell, names would run into each other. */
const LEAST_NAMED = 16
const LONGEST_TITLE = 22
const RIM_CELLS = 0.08

const DONE = { plate: '#214a2c', ink: '#9fdcaa' }
const LOOKS: Record<RoomState, { plate: string; ink: string }> = {
  unseen: { plate: '#252119', ink: INKS.light },
  entered: { plate: '#503b10', ink: INKS.accent },
  cleared: DONE,
  looted: DONE,
}

export function paintFloor(pen: Pen, { floor }: RoomMarker, isChosen: boolean): void {
  if (!floor) return
  pen.save()
  pen.fillStyle = `${INKS.accent}${isChosen ? '1f' : '14'}`
  pen.fill(pathOf(floor), 'evenodd')
  pen.strokeStyle = `${INKS.accent}${isChosen ? 'ff' : '66'}`
  Object.assign(pen, { lineWidth: RIM_CELLS, lineJoin: 'round', lineCap: 'round' })
  pen.stroke(pathOf(floor))
  pen.restore()
}

const cut = (text: string): string =>
  text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE - 1).trimEnd()}…` : text

export function paintRooms(
  pen: Pen,
  { rooms = [], marks }: Pick<Drawing, 'rooms' | 'marks'>,
  viewport: Viewport,
  { chosenId, taken }: { chosenId?: string; taken?: Layout } = {},
): void {
  const { scale } = viewport
  const near = widened(viewport.box, 4)
  const layout = new Layout(
    [
      ...iconSpotsOf(marks).map((at) => squareAt(at, 0.8)),
      ...rooms.flatMap(({ spot }) => (spot ? squareAt(spot, BADGE_PIXELS / scale) : [])),
    ],
    taken,
  )
  for (const { id, key, title, state, spot, waiting } of rooms) {
    if (!spot || !isInBox(near, spot)) continue
    const text = `${key} ${STATE_MARKS[state]}`.trim()
    const { plate, ink } = id === chosenId ? { plate: '#e2a53a', ink: INKS.dark } : LOOKS[state]
    const [width, height] = [
      Math.max(BADGE_PIXELS, 10 + 8 * text.length) / scale,
      BADGE_PIXELS / scale,
    ]
    pen.beginPath()
    pen.roundRect(spot.x - width / 2, spot.y - height / 2, width, height, 6 / scale)
    fill(pen, plate)
    stroke(pen, ink, 1.2 / scale)
    write(pen, viewport, text, spot, { size: 13, colour: ink, look: 'bare' })
    if (scale < LEAST_NAMED && id !== chosenId) continue
    const [name, foes] = [cut(title), cut(waiting)]
    const size = {
      width: Math.max(emsOf(name) * 13, emsOf(foes) * 11) / scale,
      height: (waiting ? 32 : 17) / scale,
    }
    const radius = height / 2 + 2 / scale
    const spots = [radius, radius + 0.5, radius + 1].flatMap((away) => [
      ...aboveOrBelow(spot, away, size),
      ...offCentre(spot, away, size),
    ])
    const box = layout.claim(spots)
    if (!box) continue
    const down = (pixels: number) => ({ x: box.x + box.width / 2, y: box.y + pixels / scale })
    write(pen, viewport, name, down(9), { size: 14, look: 'title' })
    if (waiting) write(pen, viewport, foes, down(24), { size: 11, colour: INKS.warning })
  }
}
