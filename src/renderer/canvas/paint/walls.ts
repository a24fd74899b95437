import { along, touches, widened } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import { opens } from '@shared/map/scene'
import type { NewWall } from '@shared/map/scene'
import type { Viewport } from '../camera'
import { INKS, pin, stroke, trace } from './pen'
import type { Pen } from './pen'

interface Look {
  /** As artwork: its colour, and its thickness in cells. */
  built: string
  thickness: number
  /** As a line over a picture. */
  traced: string
  icon?: string
}

const LOOKS: Record<NewWall['kind'], Look> = {
  window: { built: '#9cc8dd', thickness: 0.07, traced: '#8fd3f4', icon: 'window' },
  door: { built: '#c08a45', thickness: 0.12, traced: INKS.accent, icon: 'wooden-door' },
  secret: { built: '#b5ab97', thickness: 0.18, traced: '#d3b4fa', icon: 'secret-door' },
  object: { built: '#8f8672', thickness: 0.08, traced: '#b8dba0' },
  wall: { built: '#b5ab97', thickness: 0.18, traced: '#f6efdd' },
}

const LOCK_ICONS = { locked: 'padlock', stuck: 'crowbar' }

/** Below this many pixels a cell, walls are hairlines and doors have no handles. */
const LEAST_DETAILED = 14

/** An open door is drawn swung on its hinge. */
function asItStands({ from, to, isOpen }: NewWall): Segment {
  if (!isOpen) return { from, to }
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  return { from, to: { x: from.x + 0.3 * dx - 0.85 * dy, y: from.y + 0.3 * dy + 0.85 * dx } }
}

export function paintWalls(
  pen: Pen,
  { walls, showsWalls }: Pick<Drawing, 'walls' | 'showsWalls'>,
  { box, scale }: Viewport,
): void {
  const near = widened(box, 2)
  const byKind = Map.groupBy(
    walls.filter((wall) => touches(near, wall)),
    ({ kind }) => kind,
  )
  const isDetailed = scale >= LEAST_DETAILED
  pen.save()
  pen.lineCap = showsWalls && isDetailed ? 'round' : 'butt'
  for (const isEdge of showsWalls && isDetailed ? [true, false] : [false]) {
    for (const [kind, { built, thickness, traced }] of Object.entries(LOOKS)) {
      pen.beginPath()
      for (const wall of byKind.get(kind as NewWall['kind']) ?? []) {
        const { from, to } = asItStands(wall)
        trace(pen, [from, to])
      }
      if (isEdge) stroke(pen, '#1b1813', thickness + 0.09)
      else if (showsWalls && isDetailed) stroke(pen, built, thickness)
      else stroke(pen, `${traced}c0`, 1 / scale)
    }
  }
  pen.restore()
}

/** What the GM clicks to open a door. */
export function paintHandles(pen: Pen, walls: NewWall[], viewport: Viewport): void {
  if (viewport.scale < LEAST_DETAILED) return
  const near = widened(viewport.box, 1)
  for (const wall of walls.filter((each) => opens(each) && touches(near, each))) {
    const { icon = '', traced } = LOOKS[wall.kind]
    const shut = wall.lock ? [LOCK_ICONS[wall.lock], INKS.warning] : [icon, traced]
    const [name = '', colour = ''] = wall.isOpen ? ['open-gate', '#9fdcaa'] : shut
    pin(pen, viewport, along(wall, 0.5), name, colour)
  }
}
