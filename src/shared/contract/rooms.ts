import { z } from 'zod'
import type { Tone } from '../blocks'
import type { Button } from '../calls'
import { LONGEST_KEY, MOST_ROOMS, ROOM_STATES } from '../map/rooms'
import type { RoomMarker } from '../map/rooms'
import { pointSchema } from '../map/schemas'
import type { Ref } from '../ref'
import type { ScenesView } from './map'
import { id, takes } from './request'

/** One line of a list of who or what is somewhere, or of where one can go. */
export interface PlaceLine {
  /** In place of links, for what has no page. */
  words?: string
  links: { to: Ref; name: string; before?: string }[]
  /** "waiting", "by a locked door". */
  note: string
  buttons: Button[]
}

export interface RoomView extends Omit<RoomMarker, 'floor' | 'waiting'> {
  sceneId: string
  /** Its map is drawn, so it can be given a place there. */
  canBePlaced: boolean
  isPartyIn: boolean
  here: PlaceLine[]
  ways: PlaceLine[]
}

export interface ChapterPreview {
  title: string
  /** It is worth offering as rooms, though nobody asked. */
  isLikely: boolean
  /** Whether there is an introduction or an appendix, which becomes the map's own page. */
  hasRest: boolean
  rooms: {
    line: number
    key: string
    title: string
    opening: string
    waiting: string
    /** A room with this key and title is on the map already, and takes the new page. */
    replaces: boolean
  }[]
}

/** Where the party is, and what can be done there. */
export interface WhereView {
  /** The map, the place or the open road. */
  name: string
  page: Ref | null
  /** The map whose rooms these are, even if it is not drawn. */
  sceneId: string | null
  roomId: string | null
  /** "40 minutes inside". */
  stay: string
  /** What is running out. */
  timers: { text: string; tone: Tone }[]
  /** Each part of the party, the one in play first. */
  groups: PlaceLine[]
  /** Anyone else who is here and in none of the rooms. */
  others: PlaceLine[]
  ways: PlaceLine[]
  turn: Button | null
  buttons: Button[]
  /** From the front. Empty where there is no map to march on. */
  order: { id: string; name: string }[]
  movesAsOne: boolean
}

const LONGEST_CHAPTER = 2_000_000

const chapter = {
  /** With none, the rooms are given a map of their own that is not drawn. */
  scene: id.nullable(),
  text: z.string().max(LONGEST_CHAPTER),
  /** The lines of headings that begin no room. */
  skipped: z.array(z.int()).max(MOST_ROOMS).default([]),
}

export const roomRequests = {
  /** In the order of their keys. */
  'rooms.list': takes({ scene: id }).gives<RoomMarker[]>(),
  'rooms.preview': takes(chapter).gives<ChapterPreview>(),
  /** Replies with the id of their map. */
  'rooms.key': takes(chapter).gives<string>(),
  /** Gives a map all the rooms, and the page, of one that is not drawn. */
  'rooms.adopt': takes({ scene: id, from: id }),
  'room.view': takes({ id }).gives<RoomView | null>(),
  'room.create': takes({ scene: id, at: pointSchema.optional() }).gives<string>(),
  'room.place': takes({ id, at: pointSchema }),
  'room.set': takes({
    id,
    key: z.string().trim().min(1).max(LONGEST_KEY).optional(),
    state: z.enum(ROOM_STATES).optional(),
  }),
  'room.remove': takes({ id }),

  'map.scenes': takes().gives<ScenesView>(),
  /** With its rooms, unplayed, but nobody on it. Replies with the copy's id. */
  'scene.copy': takes({ scene: id }).gives<string>(),
  'where.view': takes().gives<WhereView>(),
  /** The maps that are entered from a place on the overland. */
  'place.ways': takes({ id }).gives<PlaceLine[]>(),
  'marching.set': takes({
    order: z.array(id).max(1000).optional(),
    movesAsOne: z.boolean().optional(),
  }),
}
