import type { Point } from '../geometry/grid'
import type { Region } from '../geometry/region'

export const ROOM_STATES = ['unseen', 'entered', 'cleared', 'looted'] as const

export type RoomState = (typeof ROOM_STATES)[number]

/** So that the states differ by more than colour. */
export const STATE_MARKS: Record<RoomState, string> = {
  unseen: '',
  entered: '•',
  cleared: '✓',
  looted: '✓✓',
}

export const LONGEST_KEY = 8
export const MOST_ROOMS = 1000

/** A room as a map shows it. */
export interface RoomMarker {
  id: string
  key: string
  title: string
  state: RoomState
  /** Null until it is given a place on its map. */
  spot: Point | null
  floor: Region | null
  /** Who is prepared there, and not yet in play: "3 × Goblin". */
  waiting: string
}

export const roomName = ({ key, title }: Pick<RoomMarker, 'key' | 'title'>): string =>
  `${key} ${title}`
