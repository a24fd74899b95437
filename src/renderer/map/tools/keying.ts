/** Puts rooms, hidden things, stairs and the way in on the map, with one click each. */
import type { Point } from '@shared/geometry/grid'
import { send, succeeds } from '../../api/bridge'
import { usePages } from '../../stores/page-store'
import { toCentre } from '../../canvas/input/gestures'
import { leave, markOf } from './marking'
import type { Tool, ToolContext } from './tool'

async function placeRoom({ map, scene }: ToolContext, at: Point): Promise<void> {
  // Taken off the list at once, since the next click may come before the reply.
  const id = map.roomsToPlace.shift()
  if (!id) {
    const made = await send('room.create', { scene: scene.id, at })
    if (made) usePages().open({ kind: 'room', id: made }, { isEditing: true })
  } else if (!(await succeeds('room.place', { id, at }))) map.roomsToPlace.unshift(id)
  else if (map.roomsToPlace.length === 0) map.tool = 'select'
}

export const keying: Tool = (context) => ({
  async release(pointer) {
    const { map, scene } = context
    const { key: kind } = map.choices
    const at = toCentre(scene.grid, pointer)
    if (kind === 'room') await placeRoom(context, pointer.at)
    else if (kind === 'entrance')
      await send('scene.set', { scene: scene.id, settings: { entrance: at } })
    else await leave(context, markOf(kind, [at], { isSecret: kind === 'trap' }))
  },
})
