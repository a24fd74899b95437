/** Moving a token, and opening a door. Either can come upon a trap or a room. */
import type { Made, TableAction } from '@main/rules/core/action'
import { askCell, objection, title } from '@main/rules/core/ask'
import { openBoard } from '@main/rules/core/board'
import type { Character } from '@main/rules/core/character'
import { withThoseInSight } from '@main/rules/core/draw-in'
import { checkAble, isDead } from '@main/rules/core/incapacity'
import type { Procedure } from '@main/rules/core/procedure'
import { MOVE_TOKEN } from '@shared/calls'
import { centreOf, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { gap } from '@shared/geometry/plane'
import { WALL_NAMES } from '@shared/map/scene'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { openDoor, setOpen } from '../map/doors'
import { moveGroup } from '../map/formation'
import { isOfParty, theyDo } from '../map/going'
import { boardUnder, isFighting } from '../map/moving'
import { marks, sceneAt } from '../map/records'
import { siteOf } from '../map/scenes'
import { revealAlong } from '../map/sight'
import { pieceOf } from '../map/tokens'
import type { Site } from '../map/tokens'
import { spring, trapOn } from '../map/traps'
import { wallsOf } from '../map/walls'
import { arrive } from './entering'
import { roomOf, roomRef } from './locations'
import { fileAlong, inMarchingOrder } from './marching'
import { roomBeyond } from './passages'
import { exploring } from './records'

const ON_STAIRS_CELLS = 0.75

/** What the party has walked into: a new room, or a way to another map. */
function* comeUpon(table: CampaignTable, site: Site, movers: Character[]): Procedure<Made> {
  const [first] = movers
  const piece = first && isOfParty(first) && pieceOf(site, first.id)
  if (!piece) return
  const room = roomOf(table, first)
  if (room?.state === 'unseen') {
    yield* arrive(table, room, movers)
    return roomRef(room)
  }
  if (room) table.records.the(exploring).roomId = room.id
  const at = centreOf(site.scene.grid, piece.cell)
  const stairs = table.records
    .allWith(marks, 'sceneId', site.scene.id)
    .find(({ kind, points }) => kind === 'stairs' && gap(points[0], at) < ON_STAIRS_CELLS)
  return stairs && ref(marks.kind, stairs.id)
}

/** Those who go when one is dragged, the leader first. */
function moversWith(table: CampaignTable, who: Character, picked: string[]): Character[] {
  if (picked.length > 0)
    return [who, ...picked.flatMap((id) => (id !== who.id && table.find(id)) || [])]
  const isFile = isOfParty(who) && !table.fight && table.records.the(exploring).movesAsOne
  return isFile ? inMarchingOrder(table, withThoseInSight(table, [who]).filter(isOfParty)) : [who]
}

export const moveTokenAction: TableAction<CampaignTable> = {
  id: MOVE_TOKEN,
  label: 'Move',
  *run(table, { actor = '', answers }) {
    const picked = Array.isArray(answers?.with) ? answers.with : []
    const movers = moversWith(table, table.character(actor), picked)
    const [leader = table.character(actor)] = movers
    const [scene, board] = [sceneAt(table.records, leader.at), boardUnder(table, leader)]
    const from = board?.cellOf(leader.id)
    if (!scene || !board || !from) refuse(`${leader.name} is not on this map.`)
    const site = siteOf(table, scene.id)
    const isFile = movers.length > 1 && picked.length === 0
    const pays = movers.length === 1 && isFighting(table, leader.id) && !isDead(table, leader)
    yield* title(movers.length > 1 ? theyDo(table, movers, 'move') : `Move ${leader.name}`)
    const to = yield* askCell({ key: 'to', label: 'To' })

    if (pays) yield* checkAble(table, leader)
    let route = board.route(leader.id, to)
    if (!route && (pays || isFile)) {
      yield* objection(table, 'no-way', `${leader.name} has no way there.`)
      if (pays)
        route = openBoard(
          board.grid,
          { [leader.id]: from },
          { unitsPerCell: board.unitsPerCell },
        ).route(leader.id, to)
    }
    const halt = route && isOfParty(leader) ? trapOn(site, route.cells) : undefined
    const end: Cell = halt?.cells.at(-1) ?? to
    if (halt && !sameCell(end, to)) route = board.route(leader.id, end) ?? route

    if (pays) {
      if (route?.cells.length) yield* table.ruleset.flow.move(table, leader, route)
    } else if (isFile) {
      revealAlong(site, leader, route?.cells ?? [])
      fileAlong(site, movers, route ? [from, ...route.cells] : [end])
    } else if (movers.length > 1) moveGroup(site, picked, leader.id, end)
    else board.place(leader.id, end)
    return halt ? spring(table, halt.trap, leader) : yield* comeUpon(table, site, movers)
  },
}

export const swingDoorAction: TableAction<CampaignTable> = {
  id: 'swing-door',
  label: 'Open a door',
  *run(table, { answers }) {
    const site = siteOf(table, String(answers?.map))
    const door =
      wallsOf(table.records, site.scene.id).find(({ id }) => id === answers?.door) ??
      refuse('That door is no longer here.')
    yield* title(`${door.isOpen ? 'Shut' : 'Open'} a ${WALL_NAMES[door.kind]}`)
    if (door.isOpen) return setOpen(table, site.scene.id, door, false)
    yield* openDoor(table, site.scene.id, door)
    const beyond = roomBeyond(site, door)
    return beyond && roomRef(beyond)
  },
}
