import type { ReadMap } from '@shared/map/import'
import { roomName } from '@shared/map/rooms'
import { count, listed } from '@shared/words'
import { addMap } from '@main/campaign/map/scenes'
import { addRoom } from '@main/campaign/rooms/keying'
import type { Staging, Staged } from './staging'

export function stageMap({ table }: Staging, map: ReadMap): Staged {
  const { name, columns, rows, pixelsPerCell, isGuess, picture, walls, lights, warnings } = map
  const byKind = Map.groupBy(walls, ({ kind }) => (kind === 'object' ? 'wall' : kind))
  const guess = isGuess ? ' (a guess, to confirm on the map)' : ''
  const pixels = map.drawn ? '' : ` of ${Math.round(pixelsPerCell)} pixels`
  const rooms = map.drawn?.rooms ?? []
  return {
    kind: 'map',
    summary: `the map “${name}”`,
    warnings,
    facts: [
      ['Grid', `${columns} × ${rows} cells${pixels}${guess}`],
      ['Picture', picture ? `${picture.width} × ${picture.height} pixels` : 'None'],
      ['Walls', listed([...byKind].map(([kind, { length }]) => count(length, kind))) || 'None'],
      map.drawn
        ? ['Rooms', rooms.map(roomName).join(', ') || 'None']
        : ['Lights', String(lights.length || 'None')],
    ],
    finish() {
      const added = addMap(table, map)
      for (const room of rooms) addRoom(table, added.id, room)
      return added
    },
  }
}
