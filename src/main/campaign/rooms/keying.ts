/** Making rooms from a chapter, and giving each its place on the map. */
import { LONGEST_NAME } from '@shared/characters'
import type { ChapterPreview } from '@shared/contract/rooms'
import type { Point } from '@shared/geometry/grid'
import { contains } from '@shared/geometry/region'
import { floorAt } from '@shared/geometry/rooms'
import { MOST_ROOMS, roomName } from '@shared/map/rooms'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { mendLines } from '@shared/markdown/mend'
import { LONGEST_PAGE } from '@shared/pages'
import { refuse } from '@shared/refusal'
import { count, folded } from '@shared/words'
import { builtInCreatures } from '../characters/bestiary'
import { namesOf } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { bringOn } from '../map/arrivals'
import { scenes } from '../map/records'
import { addScene, siteOf, tell } from '../map/scenes'
import { wallsOf } from '../map/walls'
import { excerpt } from '../records/rows'
import { readsAsRooms, splitChapter } from './chapter'
import type { Chapter } from './chapter'
import { findLinker } from './finds'
import { isPlaced, musterIn, roomRef } from './locations'
import { creatureLinker } from './mentions'
import { rooms, roomSchema, roomsOf } from './records'
import type { Room } from './records'
import { waitingIn, waitingInWords } from './waiting'

interface Pasted {
  scene: string | null
  text: string
  skipped: number[]
}

type NewRoom = Pick<Room, 'key' | 'title'> & Partial<Pick<Room, 'text' | 'spot' | 'floor'>>

/** What a link can name. */
const fitTitle = (title: string): string =>
  [...title.replace(/[[\]|#\s]+/g, ' ').trim()].slice(0, LONGEST_NAME / 2).join('') || 'Room'

export function addRoom(table: CampaignTable, sceneId: string, given: NewRoom): Room {
  const room = { ...given, title: fitTitle(given.title), id: table.newId(), sceneId }
  return table.records.put(rooms, roomSchema.parse({ ...room, label: roomName(room) }))
}

function chapterOf(table: CampaignTable, { text, skipped }: Pasted): Chapter {
  const chapter = splitChapter(mendLines(text), skipped)
  if (chapter.rooms.length > MOST_ROOMS) refuse(`A map can have ${MOST_ROOMS} rooms.`)
  const names = [...namesOf(builtInCreatures(table.ruleset)), ...table.names('template')]
  const withCreatures = creatureLinker(names)
  const withFinds = findLinker(table.content(table.ruleset.gear.items).all.map(({ name }) => name))
  for (const room of chapter.rooms) {
    Object.assign(room, { title: fitTitle(room.title), text: withFinds(withCreatures(room.text)) })
    if (room.text.length > LONGEST_PAGE) refuse(`“${roomName(room)}” is too long for one page.`)
  }
  return chapter
}

/** Only a room with both the same key and the same title is the same room. */
const roomsByName = ({ records }: CampaignTable, sceneId: string | null): Map<string, Room> =>
  new Map((sceneId ? roomsOf(records, sceneId) : []).map((room) => [folded(room.label), room]))

export function previewChapter(table: CampaignTable, pasted: Pasted): ChapterPreview {
  const { title, rest, rooms: found } = chapterOf(table, pasted)
  const known = roomsByName(table, pasted.scene)
  return {
    title,
    isLikely: readsAsRooms(found),
    hasRest: rest.includes('\n'),
    rooms: found.map(({ text, ...room }) => ({
      ...room,
      opening: excerpt(text),
      waiting: waitingInWords(waitingIn(table, { text, spent: [] })),
      replaces: known.has(folded(roomName(room))),
    })),
  }
}

export function addToPage(scene: Scene, text: string): void {
  if (!scene.notes.includes(text)) scene.notes = [scene.notes, text].filter(Boolean).join('\n\n')
}

export function keyChapter(table: CampaignTable, pasted: Pasted): string {
  const { title, rest, rooms: found } = chapterOf(table, pasted)
  if (found.length === 0) refuse('No line of that begins a room, as “3. Cellar” would.')
  const scene = pasted.scene
    ? table.records.get(scenes, pasted.scene)
    : addScene(table, { name: fitTitle(title || 'Rooms'), isDrawn: false })
  if (title && /^(Hex|Square|Open) map( \d+)?$/.test(scene.name)) scene.name = fitTitle(title)
  // The page has its name above it already.
  const [opening = '', ...under] = rest.split('\n')
  const isHeading = folded(opening.replace(/[#*]/g, '')) === folded(scene.name)
  addToPage(scene, isHeading ? under.join('\n').trim() : rest)
  const known = roomsByName(table, scene.id)
  let rewritten = 0
  for (const room of found) {
    const same = known.get(folded(roomName(room)))
    if (same) [same.text, rewritten] = [room.text, rewritten + 1]
    else addRoom(table, scene.id, room)
  }
  table.label = `Key ${count(found.length, 'room')}`
  const again = rewritten > 0 ? `, ${rewritten} of them over their old pages` : ''
  tell(table, `“${scene.name}” is keyed with ${count(found.length, 'room')}${again}.`)
  return scene.id
}

/** A room whose floor ran on through an archway into this one is measured again. */
export function placeRoom(table: CampaignTable, room: Room, at: Point): void {
  const site = siteOf(table, room.sceneId)
  const { records, scene } = site
  const walls = wallsOf(records, scene.id).filter(({ kind }) => kind !== 'object')
  const all = roomsOf(records, scene.id)
  room.spot = at
  const overlapping = all.filter(isPlaced).filter(({ floor }) => contains(floor, at))
  for (const each of new Set([room, ...overlapping])) {
    const others = all.flatMap((other) => (other !== each && other.spot) || [])
    each.floor =
      floorAt(each.spot ?? at, walls, boundsOf(scene), others) ??
      (each === room ? refuse('Click in the room, clear of its walls.') : each.floor)
  }
  if (isPlaced(room)) bringOn(site, table.charactersAt(roomRef(room)), musterIn(records, room))
}

export function nextKey({ records }: CampaignTable, sceneId: string): string {
  const numbers = roomsOf(records, sceneId).map(({ key }) => Number(/\d+/.exec(key)?.[0] ?? 0))
  return `${Math.max(0, ...numbers) + 1}`
}
