import { z } from 'zod'
import { collection, single } from '@main/rules/core/records'
import { LONGEST_NAME } from '@shared/characters'
import { LONGEST_KEY, ROOM_STATES } from '@shared/map/rooms'
import { pointSchema } from '@shared/map/schemas'
import { LONGEST_PAGE } from '@shared/pages'
import { inNaturalOrder } from '@shared/words'
import type { Draft } from '../core/draft'

export const roomSchema = z.object({
  id: z.string(),
  sceneId: z.string(),
  key: z.string().trim().min(1).max(LONGEST_KEY),
  title: z.string().trim().min(1).max(LONGEST_NAME),
  /** Its key and title, so that `[[3 Cellar]]` links to it too. */
  label: z.string().default(''),
  text: z.string().max(LONGEST_PAGE).default(''),
  spot: pointSchema.nullable().default(null),
  floor: z.record(z.string(), z.array(z.int())).nullable().default(null),
  state: z.enum(ROOM_STATES).default('unseen'),
  /** The creatures and finds on its page that no longer wait there, by folded name. */
  spent: z.array(z.string()).default([]),
  /** Those who were found here. It is cleared when none is left standing. */
  foes: z.array(z.string()).default([]),
})

export type Room = z.output<typeof roomSchema>

export const rooms = collection({
  kind: 'room',
  noun: 'room',
  schema: roomSchema,
  title: 'title',
  aliases: ['label'],
  prose: ['text'],
  // A key and no reference: clearing a body away is no news about the room.
  keys: ['foes.*'],
  refs: [{ at: 'sceneId', to: 'scene', onDelete: 'delete' }],
  prepared: (room): Room => ({ ...room, state: 'unseen', foes: [] }),
})

export const exploring = single({
  kind: 'exploring',
  noun: 'marching order',
  schema: z.object({
    order: z.array(z.string()).default([]),
    movesAsOne: z.boolean().default(false),
    /** The room that was entered last. */
    roomId: z.string().nullable().default(null),
    /** When the party came onto each map that it is on, in seconds. */
    since: z.record(z.string(), z.int()).default({}),
  }),
  refs: [
    { at: 'order.*', to: 'character', onDelete: 'drop' },
    { at: 'roomId', to: 'room', onDelete: 'clear' },
    { at: 'since.#', to: 'scene', onDelete: 'drop' },
  ],
})

/** In the order of their keys. */
export const roomsOf = (records: Draft, sceneId: string): Room[] =>
  records.allWith(rooms, 'sceneId', sceneId).sort((a, b) => inNaturalOrder(a.key, b.key))
