/** Where the keys take the keyboard's cursor. */
import type { TokenView } from '@shared/contract/map'
import { cellInRow, figuresApart, latticeOf } from '@shared/geometry/cells'
import { middleOfFigure, placeInRows } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { isInBox, middleOf, overlapOf } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Camera } from '../canvas/camera'
import type { MapContext } from './tools/tool'
import { tokenAt } from './tools/hit-test'

const SIDES = ['party', 'neutral', 'foes']

/** Where it was, or on whoever is selected, or else in the middle: the first that can be seen. */
export function placeInView({ map, scene }: MapContext, camera: Camera, was?: Point): Point {
  const { box } = camera.viewport
  const selected = map.selected && middleOfFigure(scene.grid, map.selected)
  const seen = [was, selected].find((at) => at && isInBox(box, at))
  if (seen) return seen
  const [grid, bounds] = [latticeOf(scene.grid), boundsOf(scene)]
  const middle = middleOf(overlapOf(box, bounds))
  return centreOf(grid, cellAt(grid, isInBox(bounds, middle) ? middle : middleOf(bounds)))
}

export function stepped({ scene }: MapContext, from: Point, by: Point): Point {
  const grid = latticeOf(scene.grid)
  const { column, row } = placeInRows(grid, cellAt(grid, from))
  const next = centreOf(grid, cellInRow(grid, column + by.x, row + by.y))
  return isInBox(boundsOf(scene), next) ? next : from
}

const everyone = ({ map }: MapContext): TokenView[] =>
  map.tokens.toSorted((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side))

/** Those still standing against whoever is selected, nearest first. */
function opponents({ map: { tokens, selected }, scene }: MapContext): TokenView[] {
  const away = (token: TokenView): number =>
    selected ? figuresApart(scene.grid, selected, token) : 0
  const isAgainst = ({ side }: TokenView): boolean =>
    (side === 'foes') !== (selected?.side === 'foes')
  return tokens
    .filter((token) => isAgainst(token) && !token.isDown)
    .sort((a, b) => away(a) - away(b))
}

const jump =
  (among: (scope: MapContext) => TokenView[], by: 1 | -1) =>
  (scope: MapContext, from: Point): Point => {
    // Of tokens that share a cell only the top one can be reached, or the jump would stick there.
    const placeOf = (token: TokenView): Point => middleOfFigure(scope.scene.grid, token)
    const tokens = among(scope).filter((token) => tokenAt(scope, placeOf(token)) === token)
    const here = tokens.findIndex((token) => token === tokenAt(scope, from))
    const next = tokens.at(here < 0 ? Math.min(0, by) : (here + by) % tokens.length)
    return next ? placeOf(next) : from
  }

export const JUMPS: Partial<Record<string, (scope: MapContext, from: Point) => Point>> = {
  ']': jump(everyone, 1),
  '[': jump(everyone, -1),
  '}': jump(opponents, 1),
  '{': jump(opponents, -1),
}
