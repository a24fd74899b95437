import { along, gap, touches, widened } from '@shared/geometry/plane'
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

const EDGE = '#1b1813'
const EDGE_CELLS = 0.09

const LOCK_ICONS = { locked: 'padlock', stuck: 'crowbar' }

/** Below this many pixels a cell, walls are hairlines and doors have no handles. */
const LEAST_DETAILED = 14

/** A doorway wider than this has two leaves. */
const WIDEST_LEAF = 1.4
const SWING_RADIANS = 1.25

/** Each leaf of a door as it lies when shut, from its hinge, with the way that it swings. */
function leavesOf(door: Segment): (Segment & { swing: number })[] {
  if (gap(door.from, door.to) <= WIDEST_LEAF) return [{ ...door, swing: SWING_RADIANS }]
  const to = along(door, 0.5)
  return [
    { from: door.from, to, swing: SWING_RADIANS },
    { from: door.to, to, swing: -SWING_RADIANS },
  ]
}

/** As on a builder's plan: the leaf stands ajar, and an arc shows where it swung from. */
function paintOpen(pen: Pen, door: NewWall): void {
  const { built, thickness } = LOOKS[door.kind === 'secret' ? 'door' : door.kind]
  pen.lineCap = 'round'
  for (const { from, to, swing } of leavesOf(door)) {
    const [length, shut] = [gap(from, to), Math.atan2(to.y - from.y, to.x - from.x)]
    const [x, y] = [Math.cos(shut + swing), Math.sin(shut + swing)]
    pen.beginPath()
    pen.arc(from.x, from.y, length, shut, shut + swing, swing < 0)
    stroke(pen, `${INKS.light}90`, 0.03, [0.06, 0.09])
    pen.beginPath()
    trace(pen, [from, { x: from.x + length * x, y: from.y + length * y }])
    stroke(pen, EDGE, thickness + EDGE_CELLS)
    stroke(pen, built, thickness)
  }
}

export function paintWalls(
  pen: Pen,
  { walls, showsWalls }: Pick<Drawing, 'walls' | 'showsWalls'>,
  { box, scale }: Viewport,
): void {
  const near = widened(box, 2)
  const inView = walls.filter((wall) => touches(near, wall))
  const byKind = Map.groupBy(inView, ({ kind, isOpen }) => (isOpen ? 'open' : kind))
  const isDetailed = scale >= LEAST_DETAILED
  pen.save()
  for (const door of byKind.get('open') ?? []) paintOpen(pen, door)
  pen.lineCap = showsWalls && isDetailed ? 'round' : 'butt'
  for (const isEdge of showsWalls && isDetailed ? [true, false] : [false]) {
    for (const [kind, { built, thickness, traced }] of Object.entries(LOOKS)) {
      pen.beginPath()
      for (const { from, to } of byKind.get(kind as NewWall['kind']) ?? []) trace(pen, [from, to])
      if (isEdge) stroke(pen, EDGE, thickness + EDGE_CELLS)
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
