/** What the GM can do about those who are in a room. */
import type { TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import { meet } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { drawIn } from '@main/rules/core/draw-in'
import { canAct } from '@main/rules/core/incapacity'
import { roomName } from '@shared/map/rooms'
import { refuse } from '@shared/refusal'
import { folded, rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { isOfParty } from '../map/going'
import { partId, tokens } from '../map/records'
import { bringInAction } from '../pages/bring-in'
import { calledRoom, discover, enter } from './entering'
import { findsIn } from './finds'
import { groundOfRoom, occupantsOf } from './locations'
import { rooms } from './records'
import type { Room } from './records'
import { bringIn, waitingIn, waitingInWords } from './waiting'

export const fightInRoomAction: TableAction<CampaignTable> = {
  id: 'fight-in-room',
  label: 'Fight',
  *run(table, { answers }) {
    const room = calledRoom(table, answers?.room)
    yield* title(`Fight in ${roomName(room)}`)
    if (!occupantsOf(table, room).some(isOfParty)) {
      const made = yield* enter(table, room)
      if (made && made.kind !== rooms.kind) return made
    }
    table.here = groundOfRoom(table, room)
    const canFight = (who: Character): boolean => who.role === 'foe' && canAct(table, who)
    const seen = (yield* discover(table, room)).filter(canFight)
    const foes = seen.length > 0 ? seen : showAll(table, room).filter(canFight)
    if (foes.length === 0) refuse(`Nobody is left to fight in ${room.title}.`)
    yield* drawIn(table, table.ruleset.flow, foes)
  },
}

/** Those who were hiding come out. Returns everyone there who is not of the party. */
function showAll(table: CampaignTable, room: Room): Character[] {
  const others = occupantsOf(table, room).filter((who) => !isOfParty(who))
  for (const { id } of others) {
    const token = table.records.find(tokens, partId(room.sceneId, id))
    if (token) token.isHidden = false
  }
  meet(table, others)
  return others
}

export const meetInRoomAction: TableAction<CampaignTable> = {
  id: 'meet-in-room',
  label: 'Meet',
  *run(table, { answers }) {
    const room = calledRoom(table, answers?.room)
    yield* discover(table, room)
    yield* title(`Meet ${rollCall(showAll(table, room))}`)
  },
}

/** Those who wait are brought in only once, whether by their words on the page or by entering. */
export const bringIntoRoomAction: TableAction<CampaignTable> = {
  id: 'bring-into-room',
  label: 'Add foes',
  *run(table, call) {
    const room = calledRoom(table, call.answers?.page)
    const waiting = waitingIn(table, room).filter(
      ({ creature }) => creature.id === call.answers?.id,
    )
    if (waiting.length === 0) return yield* bringInAction.run(table, call)
    yield* title(`Add ${waitingInWords(waiting)}`)
    yield* bringIn(table, room, waiting)
  },
}

export const dismissAction: TableAction<CampaignTable> = {
  id: 'dismiss-from-room',
  label: 'Not here',
  *run(table, { answers }) {
    const room = calledRoom(table, answers?.room)
    const { name } =
      [...waitingIn(table, room), ...findsIn(table, room)].find(
        (each) => each.name === answers?.name,
      ) ?? refuse('That is no longer there.')
    yield* title(`Take ${name} out of ${roomName(room)}`)
    room.spent.push(folded(name))
    table.log({
      kind: 'map',
      audience: 'gm',
      text: `${name} is no longer in ${roomName(room)}.`,
    })
  },
}
