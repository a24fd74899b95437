/** watabou's One Page Dungeon: rectangles of floor, doors that each fill a cell, and keyed notes. */
import { z } from 'zod'
import { cellKey } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { joined } from '@shared/geometry/joined'
import {
  boxAround,
  cornersOf,
  gap,
  isInBox,
  legsOf,
  looped,
  middleOf,
} from '@shared/geometry/plane'
import type { Box, Segment } from '@shared/geometry/plane'
import { regionOf, union } from '@shared/geometry/region'
import type { ReadMap, ReadRoom } from '@shared/map/import'
import { LONGEST_KEY, MOST_ROOMS } from '@shared/map/rooms'
import { MOST_CELLS_A_SIDE, MOST_WALLS } from '@shared/map/scene'
import type { NewWall } from '@shared/map/scene'
import { newMarkSchema } from '@shared/map/schemas'
import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import type { Format } from '../core/format'
import { fitted, flag, list, number, or, text, whole } from '../core/schemas'
import { sceneName } from './file-names'

const MARGIN_CELLS = 2
const PILLAR_CELLS = 0.3
const MOST_PARTS = 5000
const WORDS_IN_A_TITLE = 5

const point = z.object({ x: number, y: number })
const cell = z.object({ x: whole, y: whole })
const side = whole.pipe(z.int().min(1).max(MOST_CELLS_A_SIDE))

const fileSchema = z.object({
  title: or(text, ''),
  story: or(text, ''),
  rects: z
    .array(cell.extend({ w: side, h: side, rotunda: flag }))
    .min(1)
    .max(MOST_PARTS),
  doors: list(cell.extend({ dir: cell, type: or(whole, 1) })),
  notes: list(z.object({ text: or(text, ''), ref: or(text, ''), pos: point })),
  columns: list(point),
  water: list(cell),
})

/** By type. The others are open: 0 and 2 archways, 3 a way out, 8 stairs down and 9 steps. */
const DOORS: Record<number, Pick<NewWall, 'kind' | 'lock'>> = {
  1: { kind: 'door' },
  4: { kind: 'window', lock: 'stuck' },
  5: { kind: 'door' },
  6: { kind: 'secret' },
  7: { kind: 'door', lock: 'locked' },
}
const [WAY_OUT, SECRET, STAIRS_DOWN, LAST_TYPE] = [3, 6, 8, 9]

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
]

const keyOf = ({ x, y }: Point): string => cellKey({ q: x, r: y })
const middleOfCell = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 })

/** The side of a cell that faces a direction. */
function sideOf(at: Point, { x, y }: Point): Segment {
  const middle = { x: at.x + 0.5 + x / 2, y: at.y + 0.5 + y / 2 }
  const half = { x: Math.abs(y) / 2, y: Math.abs(x) / 2 }
  return {
    from: { x: middle.x - half.x, y: middle.y - half.y },
    to: { x: middle.x + half.x, y: middle.y + half.y },
  }
}

function cellsOf(box: Box, isRound: boolean): Point[] {
  const all = Array.from({ length: box.width * box.height }, (_, index) => ({
    x: box.x + (index % box.width),
    y: box.y + Math.floor(index / box.width),
  }))
  const radius = Math.max(box.width, box.height) / 2
  return all.filter((each) => !isRound || gap(middleOfCell(each), middleOf(box)) <= radius)
}

/** "A rotten trunk containing a key." is the Rotten trunk. */
function titleOf(note: string): string {
  const [subject = ''] = note
    .replace(/^(an?|the) /i, '')
    .split(/[.,:;!]| (?:with|on|in|into|to|at|under|containing|hides?|holds?|lies|is)\b/)
  return capitalised(subject.split(/\s+/).slice(0, WORDS_IN_A_TITLE).join(' ')) || 'Room'
}

export function readDungeon(json: unknown, path: string): ReadMap {
  const file = fitted(fileSchema, json, 'dungeon')
  const extent = boxAround(
    file.rects.flatMap(({ x, y, w, h }) => [
      { x, y },
      { x: x + w, y: y + h },
    ]),
  )
  const [columns, rows] = [extent.width + 2 * MARGIN_CELLS, extent.height + 2 * MARGIN_CELLS]
  if (Math.max(columns, rows) > MOST_CELLS_A_SIDE)
    refuse(`It is ${columns} × ${rows} cells, and a side can be 1 to ${MOST_CELLS_A_SIDE}.`)
  if (file.rects.reduce((sum, { w, h }) => sum + w * h, 0) > 2 * columns * rows)
    refuse('Its rooms lie one on top of another.')
  if (file.notes.length > MOST_ROOMS) refuse(`A map can have ${MOST_ROOMS} rooms.`)
  const moved = ({ x, y }: Point): Point => ({
    x: x - extent.x + MARGIN_CELLS,
    y: y - extent.y + MARGIN_CELLS,
  })
  const areas = file.rects.map((rect) => {
    const box = { ...moved(rect), width: rect.w, height: rect.h }
    return { box, cells: cellsOf(box, rect.rotunda) }
  })
  const floor = new Map(areas.flatMap(({ cells }) => cells).map((each) => [keyOf(each), each]))
  const isFloor = (at: Point): boolean =>
    floor.has(keyOf({ x: Math.floor(at.x), y: Math.floor(at.y) }))
  const doors = file.doors
    .map((door) => ({ ...door, ...moved(door) }))
    .filter((door) => isFloor(door) && Math.abs(door.dir.x) + Math.abs(door.dir.y) === 1)

  const masonry = [...floor.values()].flatMap((at) =>
    DIRECTIONS.filter(({ x, y }) => !isFloor({ x: at.x + x, y: at.y + y })).map((way) =>
      sideOf(at, way),
    ),
  )
  const pillars = file.columns
    .map(moved)
    .filter(isFloor)
    .flatMap(({ x, y }) => {
      const size = PILLAR_CELLS
      const corners = cornersOf({ x: x - size / 2, y: y - size / 2, width: size, height: size })
      return legsOf(looped(corners))
    })
  const walls: NewWall[] = [
    ...joined(masonry).map((run) => ({ ...run, kind: 'wall' as const, isOpen: false })),
    ...pillars.map((leg) => ({ ...leg, kind: 'object' as const, isOpen: false })),
    ...doors.flatMap((door) => {
      const { type, dir } = door
      // On the near side, or the doorway would show as an alcove.
      const facing = type === SECRET ? { x: -dir.x, y: -dir.y } : dir
      return DOORS[type] ? { ...sideOf(door, facing), ...DOORS[type], isOpen: false } : []
    }),
  ]
  if (walls.length > MOST_WALLS)
    refuse(`It has ${walls.length} walls, and a map can have ${MOST_WALLS}.`)

  const rooms = file.notes.map(({ text: note, ref, pos }, index): ReadRoom => {
    const spot = moved(pos)
    const area = areas.find(({ box }) => isInBox(box, spot))
    const squares = area?.cells.map((at) => regionOf(cornersOf({ ...at, width: 1, height: 1 })))
    return {
      key: ref.trim().slice(0, LONGEST_KEY) || `${index + 1}`,
      title: titleOf(note),
      text: note,
      spot: squares ? spot : null,
      floor: squares ? union(squares) : null,
    }
  })
  const [wayIn] = doors.filter(({ type }) => type === WAY_OUT)
  const water = file.water.map(moved).filter(isFloor)
  const strays = file.doors.length - doors.length
  const unknown = doors.filter(({ type }) => type < 0 || type > LAST_TYPE).length
  return {
    name: file.title.replace(/\s+/g, ' ') || sceneName(path),
    columns,
    rows,
    pixelsPerCell: 0,
    isGuess: false,
    picture: null,
    walls,
    lights: [],
    isDark: false,
    drawn: {
      terrain: Object.fromEntries([
        ...[...floor.keys()].map((key) => [key, 'stone'] as const),
        ...water.map((at) => [keyOf(at), 'shallows'] as const),
      ]),
      marks: doors
        .filter(({ type }) => type === WAY_OUT || type === STAIRS_DOWN)
        .map((door) => newMarkSchema.parse({ kind: 'stairs', points: [middleOfCell(door)] })),
      entrance: wayIn ? middleOfCell(wayIn) : null,
      notes: file.story,
      rooms,
    },
    warnings: [
      strays > 0 && `Left out ${count(strays, 'door')} that would stand in solid rock.`,
      unknown > 0 && `Took ${count(unknown, 'door')} of an unknown type as open.`,
    ].filter((warning) => warning !== false),
  }
}

export const onePageDungeon: Format<{ kind: 'map'; map: ReadMap }> = {
  name: 'One Page Dungeon',
  claims: ({ object }) => Array.isArray(object.rects) && ('doors' in object || 'story' in object),
  read: (file) => [{ kind: 'map', map: readDungeon(file.json, file.path) }],
}
