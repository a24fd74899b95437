import { contains } from '@shared/geometry/region'
import { inside, isTemplate } from '@shared/map/marks'
import { cellAt } from '@shared/geometry/grid'
import type { Pointer } from '../../canvas/input/gesture'
import type { MenuSection } from '../../ui/menu'
import { doorAt, markAt, propAt, roomKeyAt, tokenAt } from '../tools/hit-test'
import type { MapContext } from '../tools/tool'
import { doorMenu, markMenu, roomMenu } from './fixtures'
import { groundMenu } from './ground'
import { tokenMenu } from './token'

/** What can be done with all that lies under a pointer, the topmost first. */
export async function menuAt(context: MapContext, pointer: Pointer): Promise<MenuSection[]> {
  const { map, scene } = context
  const { at, isKeyboard } = pointer
  const [token, door] = [tokenAt(context, at), doorAt(context, pointer)]
  // The keyboard's cursor cannot point at a door, only at a cell beside it.
  const doors = door && (isKeyboard || !token) ? [doorMenu(context, door)] : []
  if (token) return [...(await tokenMenu(context, token)), ...doors]
  if (door && !isKeyboard) return doors
  const spot = { cell: cellAt(scene.grid, at), size: 1 }
  const mark =
    markAt(context, pointer) ??
    map.marks.findLast((each) => isTemplate(each) && inside(scene.grid, each, [spot]).length > 0) ??
    propAt(context, at)
  const room =
    roomKeyAt(context, pointer) ?? map.rooms.find(({ floor }) => floor && contains(floor, at))
  return Promise.all([
    ...doors,
    ...(mark ? [markMenu(context, mark)] : []),
    ...(room ? [roomMenu(context, room)] : []),
    groundMenu(context, pointer),
  ])
}
