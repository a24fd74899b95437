/** A scene as players may see it, built field by field from what has been revealed. */
import { isKnown } from '@main/rules/core/audience'
import { cellFromKey, latticeOf, outlineOf } from '@shared/geometry/cells'
import type { Grid } from '@shared/geometry/grid'
import { joined } from '@shared/geometry/joined'
import { along, boxAround, gap, legsOf, widened } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { contains, coverage, DOTS_PER_CELL } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing, Figure } from '@shared/map/drawing'
import { stoppedBy } from '@shared/map/marks'
import { blocksSight, isConcealed } from '@shared/map/scene'
import type { NewWall, Points, Wall } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { remembering } from '../core/remembering'
import { siteOf } from '../map/scenes'
import { seenOf } from '../map/sight'
import { standsIn } from '../map/tokens'
import type { Piece, Site } from '../map/tokens'
import { figuresOn, gmGround } from '../map/views'
import type { Ground } from '../map/views'
import { publicWords } from './words'

/** The stretches of a line that lie in a region. */
function partsWithin(region: Region | null, points: Points): Points[] {
  if (!region) return [points]
  const parts: Points[] = []
  let part: Points | undefined
  for (const leg of legsOf(points)) {
    const steps = Math.max(1, Math.ceil(gap(leg.from, leg.to) * DOTS_PER_CELL))
    let kept = part?.length ?? 1
    for (let step = 0; step <= steps; step++) {
      const point = along(leg, step / steps)
      if (!contains(region, point)) part = undefined
      else if (part) part[kept] = point
      else [part, kept] = [[point], 1]
      if (part && parts.at(-1) !== part) parts.push(part)
    }
  }
  return parts.filter(({ length }) => length > 1)
}

/** Fog lifts a little beyond a room's walls, and so from the ends of those on the far side. */
const LONGEST_STUB = 0.45
const HAIR = 1e-3

/** The stretches of a wall that players have found. A mere stub would give away the room behind. */
function foundOf(revealed: Region | null, { from, to }: Segment): Segment[] {
  const covered = revealed ? coverage(revealed, widened(boxAround([from, to]), HAIR)) : 'all'
  if (covered !== 'some') return covered === 'all' ? [{ from, to }] : []
  const least = Math.min(LONGEST_STUB, gap(from, to) * 0.75)
  return partsWithin(revealed, [from, to])
    .flatMap(legsOf)
    .filter((part) => gap(part.from, part.to) > least)
}

/** Walls that are part of the artwork. A shut secret door is run together with the wall around it. */
const asTheySeem = remembering(1, (walls: Wall[]): NewWall[] => {
  const isMasonry = (wall: NewWall): boolean => wall.kind === 'wall' || isConcealed(wall)
  const masonry = joined(walls.filter(isMasonry))
  return [
    ...masonry.map((run): NewWall => ({ ...run, kind: 'wall', isOpen: false })),
    ...walls.filter((wall) => !isMasonry(wall)),
  ]
})

/** A picture has its own walls, and a shut door on one may be meant to pass for wall. */
const publicWalls = remembering(
  1,
  (walls: Wall[], showsWalls: boolean, revealed: Region | null): NewWall[] =>
    (showsWalls ? asTheySeem(walls) : walls.filter(({ isOpen }) => isOpen)).flatMap(
      ({ kind, from, to, isOpen }) =>
        foundOf(revealed, { from, to }).map((part) => ({
          ...part,
          kind: kind === 'secret' ? 'door' : kind,
          isOpen,
        })),
    ),
)

const publicTerrain = remembering(
  1,
  (terrain: Drawing['terrain'], shape: Grid['shape'], revealed: Region | null) => {
    const lattice = latticeOf({ shape, diagonals: 'one' })
    const isFound = ([key]: [string, unknown]): boolean =>
      !revealed || coverage(revealed, boxAround(outlineOf(lattice, cellFromKey(key)))) !== 'none'
    return Object.fromEntries(Object.entries(terrain).filter(isFound))
  },
)

/** What a template's shape may give away: revealed stretches only, with no joints to show a door. */
const publicBarriers = ({ walls, revealed }: Ground): Segment[] =>
  joined(walls.filter(blocksSight)).flatMap((wall) => foundOf(revealed, wall))

function publicMarks(whole: Ground): Drawing['marks'] {
  const { revealed } = whole
  const open = whole.marks.filter(
    ({ kind, isSecret }) => !isSecret && kind !== 'note' && kind !== 'light',
  )
  const barriers = open.some(({ sight }) => sight) ? publicBarriers(whole) : []
  return open.flatMap(({ id, kind, points, text, colour, passesWalls, prop }) => {
    const anchors = kind === 'area' ? points : [points[0]]
    const isFound = !revealed || anchors.every((anchor) => contains(revealed, anchor))
    const parts = kind === 'stroke' ? partsWithin(revealed, points) : isFound ? [points] : []
    const shown = {
      id,
      kind,
      text: kind === 'trap' || kind === 'stairs' ? '' : publicWords(text),
      colour,
      passesWalls,
      prop,
      radius: 0,
      isSecret: false,
    }
    return parts.map((part) => stoppedBy(barriers, { ...shown, points: part }))
  })
}

function publicFigures(site: Site<CampaignTable>, seen: Region | null): Figure[] {
  const { table, scene } = site
  const withoutGmMarkers = (id: string, conditions: string[]): string[] =>
    conditions.filter((each) => !table.character(id).conditions.includes(each))
  const isInView = (piece: Piece): boolean =>
    !piece.token.isHidden &&
    isKnown(piece.character) &&
    (!seen || standsIn(seen, scene.grid, piece))
  return figuresOn(site, isInView).map(
    ({ id, name, icon, portrait, side, cell, size, isDown, ...rest }) => ({
      id,
      name: publicWords(name),
      icon,
      portrait,
      side,
      cell,
      size,
      isDown,
      isHidden: false,
      ring: rest.ring,
      hasLight: rest.hasLight,
      ...(side === 'party'
        ? {
            conditions: withoutGmMarkers(id, rest.conditions).map(publicWords),
            colour: rest.colour,
            gauges: rest.gauges,
            badge: rest.badge,
          }
        : { conditions: [], gauges: [] }),
    }),
  )
}

/** Its picture is named, not included: whoever serves its tiles must mask them by `revealed`. */
export function publicDrawing(table: CampaignTable, sceneId: string): Drawing {
  const site = siteOf(table, sceneId)
  const whole = gmGround(site)
  const { bounds, grid, showsGrid, showsWalls, picture, ground, revealed } = whole
  const seen = seenOf(site)
  return {
    audience: 'players',
    bounds,
    grid,
    showsGrid,
    showsWalls,
    picture,
    ground,
    terrain: publicTerrain(whole.terrain, grid.shape, revealed),
    walls: publicWalls(whole.walls, showsWalls, revealed),
    marks: publicMarks(whole),
    figures: publicFigures(site, seen),
    revealed,
    inSight: site.scene.usesSight ? seen : null,
  }
}
