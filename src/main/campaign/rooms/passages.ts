/** The ways between a map's rooms, through shut doors too. */
import { latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cheapestPath, reachable } from '@shared/geometry/paths'
import type { MovementCosts } from '@shared/geometry/paths'
import { crosses, gap, legsOf } from '@shared/geometry/plane'
import { isDoor, isHindered } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { groundOf, wholeCell } from '../map/movement-cost'
import { eyeOf } from '../map/tokens'
import type { Site } from '../map/tokens'
import { Barriers, wallsOf } from '../map/walls'
import { isPlaced, roomAmong } from './locations'
import type { PlacedRoom } from './locations'
import { roomsOf } from './records'
import type { Room } from './records'

export interface Passage {
  /** From the first step to the first cell of the room. */
  cells: Cell[]
  /** The doors on the way, each with how many steps come before it. */
  doors: { door: Wall; after: number }[]
}

/** Rooms further apart than this are not each other's ways out. */
const LONGEST_PASSAGE = 30
/** In steps: how far round it is worth going to miss a locked, stuck or secret door. */
const DETOUR = 200

type RoomOfCell = (cell: Cell) => Room | undefined

function roomFinder({ records, scene }: Site): RoomOfCell {
  const all = roomsOf(records, scene.id)
  const known = new Map<string, Room | undefined>()
  return (cell) => {
    const key = cellKey(cell)
    if (!known.has(key)) known.set(key, roomAmong(all, centreOf(latticeOf(scene.grid), cell)))
    return known.get(key)
  }
}

/** Doors are no bar, and one can step into a room that `isClosed` but not on through it. */
function costsOn(site: Site, isClosed: (cell: Cell) => boolean, detour = 0): MovementCosts {
  const { grid, effort } = groundOf(site, 1, (wall) => !wall.isOpen && !isDoor(wall))
  const hindrances = new Barriers(site.records, site.scene.id, isHindered)
  const eye = (cell: Cell) => eyeOf(grid, { cell, size: 1 })
  return {
    grid,
    effort: (from, to) =>
      isClosed(from)
        ? Infinity
        : effort(from, to) + (hindrances.barStep({ from: eye(from), to: eye(to) }) ? detour : 0),
  }
}

function passageAlong(
  site: Site,
  from: Cell,
  path: Cell[],
  arrives: (cell: Cell) => boolean,
): Passage {
  const cells = path.slice(0, path.findIndex(arrives) + 1)
  const grid = latticeOf(site.scene.grid)
  const all = wallsOf(site.records, site.scene.id).filter(isDoor)
  const steps = legsOf([from, ...cells].map((cell) => eyeOf(grid, { cell, size: 1 })))
  const doors = steps.flatMap((step, after) =>
    all.filter((door) => crosses(step, door)).map((door) => ({ door, after })),
  )
  return { cells, doors }
}

/** Undefined if there is none, or only through rooms that have not been entered. */
export function passageTo(site: Site, start: Cell, room: PlacedRoom): Passage | undefined {
  const roomAt = roomFinder(site)
  const from = wholeCell(site, start)
  const isClosed = (cell: Cell): boolean => {
    const other = roomAt(cell)
    return other?.state === 'unseen' && other !== room && other !== roomAt(from)
  }
  const costs = costsOn(site, isClosed, DETOUR)
  const path = cheapestPath(costs, from, cellAt(costs.grid, room.spot))
  return path && passageAlong(site, from, path.cells, (cell) => roomAt(cell) === room)
}

/** The rooms that can be reached from one without passing through another. */
export function neighboursOf(site: Site, room: PlacedRoom): { room: Room; doors: Wall[] }[] {
  const roomAt = roomFinder(site)
  const costs = costsOn(site, (cell) => (roomAt(cell) ?? room) !== room)
  const from = cellAt(costs.grid, room.spot)
  const nearest = new Map<Room, Cell>()
  for (const { cell } of reachable(costs, from, LONGEST_PASSAGE)) {
    const other = roomAt(cell)
    if (other && other !== room && !nearest.has(other)) nearest.set(other, cell)
  }
  return [...nearest].map(([other, to]) => {
    const path = cheapestPath(costs, from, to)?.cells ?? []
    const { doors } = passageAlong(site, from, path, (cell) => roomAt(cell) === other)
    return { room: other, doors: doors.map(({ door }) => door) }
  })
}

/** Of the rooms not yet entered, the one that a door opens on. */
export function roomBeyond({ records, scene }: Site, { from, to }: Wall): Room | undefined {
  const all = roomsOf(records, scene.id).filter(isPlaced)
  const length = gap(from, to)
  const across = { x: (from.y - to.y) / length, y: (to.x - from.x) / length }
  // A doorway may be a cell deep.
  return [0.5, -0.5, 1.5, -1.5]
    .map((cells) => ({
      x: (from.x + to.x) / 2 + across.x * cells,
      y: (from.y + to.y) / 2 + across.y * cells,
    }))
    .map((point) => roomAmong(all, point))
    .find((room) => room?.state === 'unseen')
}
