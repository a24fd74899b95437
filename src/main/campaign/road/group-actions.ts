/** Splitting up, stocking up, and a ruleset's chores. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, pick, pickCharacters, title } from '@main/rules/core/ask'
import {
  groupName,
  groupWithId,
  isDueToMarch,
  membersOf,
  placeOf,
  travellerOf,
} from '@main/rules/core/road/groups'
import { keyFor, outingOf } from '@main/rules/core/road/outing'
import { FOLLOW_UPS } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import { wildsOf } from '@main/rules/core/road/roll-ahead'
import type { Group } from '@main/rules/core/road-state'
import { eats, storesOf } from '@main/rules/core/road/stores'
import { goingWith, groundOf } from '@main/rules/core/road/whereabouts'
import type { Chore } from '@main/rules/core/travel'
import type { Game } from '@main/rules/core/table'
import type { ActionCall } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { roadOf } from './road-of'
import { endWatchAction } from './time-actions'

function calledGroup(table: CampaignTable, { answers }: ActionCall): { road: Road; group: Group } {
  const road = roadOf(table)
  return { road, group: groupWithId(road.state, String(answers?.group ?? '')) }
}

export const splitAction: TableAction<CampaignTable> = {
  id: 'split-group',
  label: 'Split up',
  *run(table, call) {
    const { road, group } = calledGroup(table, call)
    const members = membersOf(road, group)
    if (members.length < 2) refuse('It takes two to split up.')
    const label = 'Who goes their own way'
    const leavers = yield* pickCharacters({ key: 'leavers', label, from: members })
    const [first] = leavers
    if (!first) return
    if (leavers.length === members.length) refuse('Someone must stay behind, or it is no split.')
    const name = yield* askText({ key: 'name', label: 'Called', fallback: `${first.name}’s group` })
    const id = road.table.newId()
    road.state.others.push({ ...structuredClone(group), id, name, vigil: null })
    for (const who of leavers) travellerOf(road.state, who).groupId = id
    const text = `${listed(leavers.map((who) => who.name))} split${leavers[1] ? '' : 's'} off.`
    road.table.log({ kind: 'travel', audience: 'everyone', text, who: leavers })
  },
}

export const rejoinAction: TableAction<CampaignTable> = {
  id: 'rejoin-group',
  label: 'Rejoin',
  *run(table, call) {
    const { road, group: called } = calledGroup(table, call)
    const { state } = road
    const group = yield* pick({
      key: 'joiners',
      label: `Who rejoins the ${road.partyWord}`,
      from: state.others,
      option: ({ id, name }) => ({ value: id, label: name }),
      fallback: called === state.main ? state.others[0] : called,
      none: `The ${road.partyWord} is all together.`,
    })
    table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `${groupName(road, group)} rejoins the ${road.partyWord}.`,
    })
    const [host] = goingWith(road, state.main)
    for (const who of goingWith(road, group)) who.at = host ? host.at : groundOf(road, state.main)
    state.others = state.others.filter((other) => other !== group)
  },
}

export const stockUpAction: TableAction<CampaignTable> = {
  id: FOLLOW_UPS.stockUp,
  label: 'Stock up',
  *run(table, call) {
    const { road, group } = calledGroup(table, call)
    const { food } = road.travel
    const members = membersOf(road, group)
    if (members.length === 0) refuse('Nobody is here to carry anything.')
    const range = { min: 0, max: 9999 }
    const label = `Fill every pack to so many ${food.many}`
    const least = yield* askNumber({ key: 'least', label, ...range, fallback: 0 })
    const sentences: string[] = []
    for (const who of members) {
      for (const store of storesOf(road)) {
        const { one, many } = store
        const held = store.held(who.sheet)
        const fallback = store === food && eats(road, who) ? Math.max(held, least) : held
        const asked = { key: `${many}-${who.id}`, label: many, row: who.name, ...range, fallback }
        const change = (yield* askNumber(asked)) - held
        if (change === 0) continue
        store.add(table, who.sheet, change)
        const verb = change > 0 ? 'packs' : 'gives up'
        sentences.push(`${who.name} ${verb} ${count(Math.abs(change), one, many)}.`)
      }
    }
    if (sentences.length > 0)
      road.table.log({
        kind: 'supplies',
        audience: 'everyone',
        text: sentences.join(' '),
        who: members,
      })
  },
}

const choreAction: TableAction<CampaignTable> = {
  id: FOLLOW_UPS.chore,
  label: 'Chore',
  *run(table, call) {
    const { road, group } = calledGroup(table, call)
    const chore = road.travel.chores.find(({ id }) => id === call.answers?.chore)
    if (!chore || !('run' in chore.how)) refuse(`${table.ruleset.name} has no such task.`)
    yield* title(chore.label)
    const place =
      road.land?.places.find(({ id }) => id === call.answers?.place) ?? placeOf(road, group)
    yield* chore.how.run(road.table, outingOf(road, group, 'work'), { ...wildsOf(road), place })
  },
}

/** A chore that takes the watch is the usual end of it, with a few answers given. */
export function choreCall(road: Road, group: Group, { id, how }: Chore<Game>): ActionCall {
  if ('run' in how) return { id: choreAction.id, answers: { group: group.id, chore: id } }
  const answers = {
    [keyFor(road, group, 'activity')]:
      how.isOffRoad || isDueToMarch(road, group) ? 'march' : 'work',
    [keyFor(road, group, 'off-road')]: how.isOffRoad ?? group.isOffRoad,
    [keyFor(road, group, 'habits')]: [...group.habits, how.habit],
  }
  return { id: endWatchAction.id, answers }
}

export const groupActions = [splitAction, rejoinAction, stockUpAction, choreAction]
