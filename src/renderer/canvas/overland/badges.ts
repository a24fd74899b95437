/** The places and the groups on the overland, and their names. */
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { gap, middleOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { gridOf } from '@shared/road/hexes'
import { INKS } from '@shared/road/looks'
import type { Theme } from '@shared/road/looks'
import type { OverlandDrawing } from '@shared/road/views'
import type { Viewport } from '../camera'
import { shortened } from '../paint/labels'
import { aboveOrBelow, Layout, offCentre, squareAt } from '../paint/layout'
import { drawIcon, stamp } from '../paint/pen'
import type { Pen } from '../paint/pen'
import { disc, strokePath } from './strokes'

const BADGE = { place: '#17130d', group: '#2f6a9a', rim: '#f2c468', icon: '#fff6e0' }
const LONGEST_LABEL = 28
/** Below this many pixels a hex, the badges of neighbours would touch. */
const LEAST_ROOMY = 24
/** Who has first call on the room for a name. Anything else comes before a village. */
const RANKS: Record<string, number> = { hiking: 0, 'modern-city': 1, castle: 2, village: 4 }

interface Badge {
  at: Point
  icon: string
  name: string
  fill: string
  isDashed?: boolean
}

/** Badges and names keep a size that can be read, however far away the map is. */
const radiusAt = (scale: number): number => Math.max(9 / scale, Math.min(0.36, 22 / scale))

function paintBadge(pen: Pen, viewport: Viewport, { at, icon, fill, isDashed }: Badge): void {
  const radius = radiusAt(viewport.scale)
  pen.fillStyle = fill
  pen.fill(disc(at, radius))
  strokePath(pen, disc(at, radius), BADGE.rim, radius / 9, isDashed ? [radius / 5, radius / 3] : [])
  const emblem = { key: `${icon} ${BADGE.icon}`, at, size: radius * 1.25 }
  stamp(pen, viewport, emblem, (small) => drawIcon(small, icon, BADGE.icon))
}

function badgesOf({ map, places, groups }: OverlandDrawing): Badge[] {
  const badges = places.map(({ cell, icon, name, isSecret }): Badge => {
    const label = shortened(name, LONGEST_LABEL) + (isSecret ? ' (secret)' : '')
    const at = centreOf(gridOf(map), cell)
    return { at, icon, name: label, fill: BADGE.place, isDashed: isSecret }
  })
  for (const { point, name } of groups) {
    const stacked = badges.filter(({ at }) => gap(at, point) < 0.5).length
    const at = { x: point.x + 0.36 * stacked, y: point.y - 0.36 * stacked }
    badges.push({ at, icon: 'hiking', name: shortened(name, LONGEST_LABEL), fill: BADGE.group })
  }
  return badges.sort((a, b) => (RANKS[a.icon] ?? 3) - (RANKS[b.icon] ?? 3))
}

/** From afar, a place with no room for its name shrinks to a dot, and waits for a closer view. */
export function paintBadges(
  pen: Pen,
  drawing: OverlandDrawing,
  viewport: Viewport,
  theme: Theme,
): void {
  const { scale } = viewport
  const [radius, size] = [radiusAt(scale), Math.min(17, Math.max(12, scale * 0.31))]
  const [badges, isRoomy] = [badgesOf(drawing), scale >= LEAST_ROOMY]
  const groundOf = ({ at }: Badge): Box => squareAt(at, radius * 1.8)
  const layout = new Layout(isRoomy ? badges.map(groundOf) : [])
  const groups = badges.filter(({ fill }) => fill === BADGE.group)
  pen.save()
  pen.font = `700 ${size}px 'Alegreya Variable', Georgia, serif`
  const placed = badges.map((badge) => {
    const { at, name } = badge
    const isKept = isRoomy || groups.some((group) => gap(group.at, at) < 0.6)
    const needed = { width: (pen.measureText(name).width + 10) / scale, height: (size + 3) / scale }
    const spots = [...aboveOrBelow(at, radius, needed), ...offCentre(at, radius, needed)]
    const box = isKept || layout.isFree(groundOf(badge)) ? layout.claim(spots) : undefined
    if (box) layout.take(groundOf(badge))
    return { badge, box, isDot: !box && !isKept }
  })
  for (const { badge } of placed.filter(({ isDot }) => isDot)) {
    pen.fillStyle = BADGE.rim
    pen.fill(disc(badge.at, 2.5 / scale))
    strokePath(pen, disc(badge.at, 2.5 / scale), BADGE.place, 1 / scale)
  }
  for (const { badge, isDot } of placed.toReversed()) if (!isDot) paintBadge(pen, viewport, badge)

  pen.scale(1 / scale, 1 / scale)
  pen.setLineDash([])
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  Object.assign(pen, { lineWidth: 4, strokeStyle: INKS[theme].halo, fillStyle: INKS[theme].name })
  for (const { badge, box } of placed) {
    if (!box) continue
    const { x, y } = middleOf(box)
    pen.strokeText(badge.name, x * scale, y * scale)
    pen.fillText(badge.name, x * scale, y * scale)
  }
  pen.restore()
}
