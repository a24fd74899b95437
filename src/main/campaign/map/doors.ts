import { choose } from '@main/rules/core/ask'
import type { Procedure } from '@main/rules/core/procedure'
import { isHindered, WALL_NAMES } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { tell } from './scenes'
import { stir } from './tokens'
import { addWalls, removeWalls } from './walls'

const WAYS_THROUGH = {
  locked: [
    { value: 'unlocked', label: 'They unlock it' },
    { value: 'forced', label: 'They force it' },
  ],
  stuck: [{ value: 'forced', label: 'They force it' }],
} as const

/** Once open, a door is neither locked nor secret any more. */
export function setOpen(
  table: CampaignTable,
  sceneId: string,
  door: Wall,
  isOpen: boolean,
  text = `A ${WALL_NAMES[door.kind]} ${isOpen ? 'opens' : 'shuts'}.`,
): void {
  const { lock, ...unlocked } = door
  const isFound = door.kind === 'secret' ? true : undefined
  removeWalls(table.records, sceneId, [door.id])
  addWalls(table.records, sceneId, [{ ...unlocked, isOpen, isFound }])
  stir(table.records)
  tell(table, text)
}

/** One that is locked or stuck waits for the GM to say how it was opened. */
export function* openDoor(table: CampaignTable, sceneId: string, door: Wall): Procedure {
  const { lock, kind } = door
  if (!lock) return setOpen(table, sceneId, door, true)
  const label = `The ${WALL_NAMES[kind]} is ${lock}`
  const how = yield* choose<string>({ key: 'door', label, options: WAYS_THROUGH[lock] })
  setOpen(table, sceneId, door, true, `A ${lock} ${WALL_NAMES[kind]} is ${how}.`)
}

/** On the party's way, where a secret door too must wait for the GM. */
export function* passThrough(table: CampaignTable, sceneId: string, door: Wall): Procedure {
  if (door.isOpen) return
  if (isHindered(door) && !door.lock) {
    const options = [{ value: 'found', label: 'They find it' }]
    yield* choose({ key: 'secret-door', label: 'The way is by a secret door', options })
  }
  yield* openDoor(table, sceneId, door)
}
