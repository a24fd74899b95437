/** What lies between a shooter and a target. These rulings are ours, and serve every ruleset. */
import type { Cover } from '@main/rules/core/board'
import { figuresApart, latticeOf } from '@shared/geometry/cells'
import { cellAt, centreOf, distance, ray } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { gap, gapToSegment } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { PROPS } from '@shared/map/props'
import { blocksSight } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import { marks } from './records'
import { terrainAt } from './terrain'
import { eyeOf } from './tokens'
import type { Piece, Site } from './tokens'
import { Barriers } from './walls'

/** Whatever is this near, in cells, a shooter leans over or round. */
const AT_HAND = 1.5
/** How far to either side of its middle a figure stands, for each cell of its size. */
const SHOULDER = 0.35

const BEST_FIRST: Cover['kind'][] = ['narrow', 'hard', 'soft']

function ofWalls({ records, scene }: Site, { from, to }: Segment, size: number): Cover[] {
  const walls = new Barriers(records, scene.id, blocksSight)
  const windows = new Barriers(records, scene.id, ({ kind }) => kind === 'window')
  const length = gap(from, to)
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length]
  const beyondHand = { x: from.x + x * AT_HAND, y: from.y + y * AT_HAND }
  const shoulder = (side: number): Point => ({
    x: to.x - y * side * SHOULDER * size,
    y: to.y + x * side * SHOULDER * size,
  })
  if (walls.bar({ from, to })) return [{ kind: 'narrow', by: 'a wall' }]
  const hidden = [-1, 1].filter((side) => walls.bar({ from: beyondHand, to: shoulder(side) }))
  if (hidden.length === 2) return [{ kind: 'narrow', by: 'a narrow gap' }]
  if (windows.bar({ from: beyondHand, to })) return [{ kind: 'hard', by: 'a window' }]
  return hidden.length > 0 ? [{ kind: 'hard', by: 'a corner' }] : []
}

function ofTerrain({ records, scene }: Site, line: Segment): Cover[] {
  const grid = latticeOf(scene.grid)
  const [from, to] = [cellAt(grid, line.from), cellAt(grid, line.to)]
  return ray(grid, from, to, distance({ ...grid, diagonals: 'one' }, from, to))
    .filter((cell) => gap(line.from, centreOf(grid, cell)) > AT_HAND)
    .flatMap((cell) => {
      const id = terrainAt(records, scene.id, cell) ?? (scene.picture ? undefined : scene.ground)
      const { name = '', cover } = id ? TERRAIN[id] : {}
      return cover ? { kind: cover, by: name.toLowerCase() } : []
    })
}

const ofProps = ({ records, scene }: Site, line: Segment): Cover[] =>
  records.allWith(marks, 'sceneId', scene.id).flatMap(({ prop, points: [at] }) => {
    if (!prop || !PROPS[prop.id].givesCover) return []
    const isInTheWay = gapToSegment(at, line) < prop.size / 2 && gap(at, line.from) > AT_HAND
    return isInTheWay ? { kind: 'hard', by: PROPS[prop.id].name.toLowerCase() } : []
  })

/** Nobody has cover from a neighbour. */
export function coverOf(site: Site, shooter: Piece, target: Piece): Cover | undefined {
  const { grid } = site.scene
  if (figuresApart(latticeOf(grid), shooter, target) < AT_HAND) return undefined
  const line = { from: eyeOf(grid, shooter), to: eyeOf(grid, target) }
  const found = [
    ...ofWalls(site, line, target.size),
    ...ofProps(site, line),
    ...ofTerrain(site, line).reverse(),
  ]
  return found.sort((a, b) => BEST_FIRST.indexOf(a.kind) - BEST_FIRST.indexOf(b.kind))[0]
}
