/** A whole battlemap for the table, before anyone has explored it. */
import { cellFromKey, latticeOf } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { along, gap } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { areaOf, contains, union, without } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { roomAt } from '@shared/geometry/rooms'
import type { Drawing } from '@shared/map/drawing'
import { boundsOf, isConcealed } from '@shared/map/scene'
import type { Mark, NewWall, Scene } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { regionOfShape, setFog } from '../map/fog'
import { scenes } from '../map/records'
import { wallsOf } from '../map/walls'
import { publicDrawing } from './battlemap'

const SIGNS: Mark['kind'][] = ['trap', 'stairs', 'area']

/** Far enough from a wall to be outside the room on its other side. */
const CLEAR_CELLS = 0.6

function sidesOf(wall: Segment): Point[] {
  const { from, to } = wall
  const [{ x, y }, length] = [along(wall, 0.5), gap(from, to) || 1]
  return [CLEAR_CELLS / length, -CLEAR_CELLS / length].map((share) => ({
    x: x + share * (from.y - to.y),
    y: y + share * (to.x - from.x),
  }))
}

/** The different parts of a map that these points lie in. */
function partsAt(points: Point[], walls: NewWall[], scene: Scene): Region[] {
  const parts: Region[] = []
  for (const point of points) {
    const isKnown = parts.some((part) => contains(part, point))
    const part = isKnown ? undefined : roomAt(point, walls, boundsOf(scene))
    if (part) parts.push(part)
  }
  return parts
}

/**
 * What only secret doors lead to. Of the parts that they join, the open one has the way in, or
 * else the most ordinary doors, or else the most floor.
 */
function behindSecretDoors(scene: Scene, walls: NewWall[]): Region {
  const masonry = walls.filter(({ kind }) => kind === 'wall' || kind === 'window')
  const [secret, doors] = [walls.filter(isConcealed), walls.filter(({ kind }) => kind === 'door')]
  const sides = secret.flatMap(sidesOf)
  const openness = (part: Region): number =>
    scene.entrance && contains(part, scene.entrance)
      ? doors.length + 1
      : doors.filter((door) => contains(part, along(door, 0.5))).length
  const hidden = partsAt(sides, masonry, scene).map((floor) => {
    const onIt = sides.filter((side) => contains(floor, side))
    const [open = {}, ...others] = partsAt(onIt, [...masonry, ...secret], scene).sort(
      (a, b) => openness(b) - openness(a) || areaOf(b) - areaOf(a),
    )
    return without(union(others), open)
  })
  return union(hidden)
}

/** With every door shut and no sign on it. The fog is lifted on the draft, to be thrown away. */
export function drawingForMiniatures(table: CampaignTable, sceneId: string): Drawing {
  const { records } = table
  const { figures } = publicDrawing(table, sceneId)
  const scene = records.get(scenes, sceneId)
  const hidden = behindSecretDoors(scene, wallsOf(records, sceneId))
  Object.assign(scene, { hasFog: true, usesSight: false, isDark: false })
  setFog(records, scene, without(regionOfShape(records, scene, { kind: 'all' }), hidden), true)

  const drawing = publicDrawing(table, sceneId)
  const { revealed, grid, terrain, walls, marks, picture } = drawing
  const isOpen = ([key]: [string, unknown]): boolean => {
    const centre = centreOf(latticeOf(grid), cellFromKey(key))
    return !contains(hidden, centre) || contains(revealed ?? {}, centre)
  }
  return {
    ...drawing,
    figures,
    terrain: Object.fromEntries(Object.entries(terrain).filter(isOpen)),
    walls: walls.map((wall) => ({ ...wall, isOpen: false })),
    marks: marks.filter(({ kind }) => !SIGNS.includes(kind)),
    // A picture must have a hole cut in it. Elsewhere the ground closes over what is hidden.
    revealed: picture ? revealed : null,
  }
}
