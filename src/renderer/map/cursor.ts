/** Where the keys take the keyboard's cursor. */
import type { TokenView } from '@shared/contract/map'
import { figuresApart, latticeOf, middleOfFigure } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { isInBox, middleOf, overlapOf } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Camera } from '../canvas/camera'
import type { MapContext } from './tools/tool'
import { tokenAt } from './tools/hit-test'

const SIDES = ['party', 'neutral', 'foes']

/** On whoever is selected, if they can be seen, or else in the middle. */
export function placeInView({ map, scene }: MapContext, camera: Camera): Point {
  const { box } = camera.viewport
  const selected = map.selected && middleOfFigure(scene.grid, map.selected)
  if (selected && isInBox(box, selected)) return selected
  const [grid, bounds] = [latticeOf(scene.grid), boundsOf(scene)]
  const middle = middleOf(overlapOf(box, bounds))
  return centreOf(grid, cellAt(grid, isInBox(bounds, middle) ? middle : middleOf(bounds)))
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
