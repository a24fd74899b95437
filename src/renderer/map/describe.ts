/** What is at the keyboard's cursor, in words for a screen reader. */
import type { TokenView } from '@shared/contract/map'
import { latticeOf, placeInRows } from '@shared/geometry/cells'
import { cellAt, cellKey } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { crosses } from '@shared/geometry/plane'
import { contains } from '@shared/geometry/region'
import { PROPS } from '@shared/map/props'
import { roomName } from '@shared/map/rooms'
import { opens, WALL_NAMES } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import { listed } from '@shared/words'
import type { Pointer } from '../canvas/input/gesture'
import type { MapContext } from './tools/tool'
import { doorAt, markAt, propAt, tokenAt } from './tools/hit-test'

const SIDES = {
  above: { x: 0, y: -1 },
  below: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
}

function wallsBeside(walls: Wall[], { at, reach }: Pointer): string {
  const isWalled = ({ x, y }: Point): boolean => {
    const look = { from: at, to: { x: at.x + x * reach, y: at.y + y * reach } }
    return walls.some((wall) => !opens(wall) && crosses(look, wall))
  }
  const sides = Object.entries(SIDES).flatMap(([name, side]) => (isWalled(side) ? name : []))
  return sides.length > 0 ? `wall ${listed(sides)}` : ''
}

export function describePlace(scope: MapContext, pointer: Pointer): string {
  const { map, scene } = scope
  const grid = latticeOf(scene.grid)
  const cell = cellAt(grid, pointer.at)
  const { column, row } = placeInRows(grid, cell)
  const token = tokenAt(scope, pointer.at)
  const door = doorAt(scope, pointer)
  const mark = markAt(scope, pointer)
  const prop = propAt(scope, pointer.at)?.prop
  const room = map.rooms.find(({ floor }) => floor && contains(floor, pointer.at))
  const terrain = map.terrain[cellKey(cell)]
  return [
    token && describeToken(token),
    door && `${door.isOpen ? 'open' : (door.lock ?? 'shut')} ${WALL_NAMES[door.kind]}`,
    room && `room ${roomName(room)}, ${room.state}`,
    wallsBeside(map.walls, pointer),
    mark && (mark.text || mark.kind),
    prop && PROPS[prop.id].name,
    terrain && TERRAIN[terrain].name,
    map.revealed && !contains(map.revealed, pointer.at) && 'under fog',
    `column ${column + 1}, row ${row + 1}`,
  ]
    .filter(Boolean)
    .join('; ')
}

export const describeToken = ({ name, isHidden, isUnmet, summary }: TokenView): string =>
  [name, isHidden ? 'hidden' : isUnmet && 'not met yet', summary].filter(Boolean).join(', ')
