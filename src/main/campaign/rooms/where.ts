/** Where the party is, and what can be done there. */
import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import { isAt, whereIs } from '@main/rules/core/location'
import { FOLLOW_UPS } from '@main/rules/core/road/road'
import { placeOf } from '@main/rules/core/road/groups'
import { groupOf } from '@main/rules/core/road/whereabouts'
import { party, present } from '@main/rules/core/table'
import type { Button } from '@shared/calls'
import type { ScenesView } from '@shared/contract/map'
import type { PlaceLine, WhereView } from '@shared/contract/rooms'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import type { Place } from '@shared/road/overland'
import { withArticle } from '@shared/words'
import { namesOf } from '../characters/names'
import { isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import { titleOf } from '../core/record-index'
import { isOfParty, partyHere } from '../map/going'
import { sceneInUse, scenes } from '../map/records'
import { douseTorchAction, lightLabel, lightTorchAction, torches } from '../map/torches'
import { places, roadState } from '../road/records'
import { roadOf } from '../road/road-of'
import { briefly } from '../road/time'
import { lengthInWords } from '../road/time-actions'
import { leaveMapAction } from './going'
import { locationOf, roomOf, sceneOf } from './locations'
import { inMarchingOrder } from './marching'
import { exploring } from './records'
import { turnButton } from './turns'
import { distinct, linesOf, linksTo, stairsOn, wayOnto, waysNamedIn } from './views'

const OPEN_GROUND = 'Open ground'
const MOST_TIMERS = 5

function nameOf({ records }: CampaignTable, at: Ref | null): string {
  const found = at && records.at(at)
  return (found && titleOf(found.of, found.value)) || OPEN_GROUND
}

export const waysFrom = (table: CampaignTable, place: Place): PlaceLine[] =>
  distinct([
    ...table.records.allWith(scenes, 'placeId', place.id).map((scene) => wayOnto(scene)),
    ...waysNamedIn(table, `[[${place.name}]] ${place.notes}`),
  ])

export function scenesView(table: CampaignTable): ScenesView {
  const { records, ruleset, here } = table
  const members = Map.groupBy(party(table).filter(isInPlay), ({ at }) => sceneOf(records, at)?.id)
  return {
    usualShape: ruleset.map.shape,
    scenes: records.all(scenes).map(({ id, name, isDrawn, hasFog }) => ({
      id,
      name,
      isDrawn,
      hasFog,
      party: namesOf(members.get(id) ?? []),
    })),
    inUse: sceneOf(records, here)?.id ?? null,
    isOffMap: here.kind !== scenes.kind,
    hasOverland: Boolean(records.the(roadState).overlandId),
  }
}

function groupsOf(table: CampaignTable): PlaceLine[] {
  const members = party(table).filter(isInPlay)
  const parts = [...Map.groupBy(members, (who) => whereIs(who)?.id).values()]
  const isHere = ([first]: Character[]): boolean => !!first && isAt(first, table.here)
  return [...parts.filter(isHere), ...parts.filter((part) => !isHere(part))].map((part) => {
    const ids = part.map(({ id }) => id)
    const buttons: Button[] = [
      { label: 'Turn to them', instant: true, call: { id: 'turn-to', actor: ids[0] } },
      {
        label: 'They rejoin',
        instant: true,
        call: { id: FOLLOW_UPS.fetch, answers: { who: ids } },
      },
    ]
    const rooms = new Set(part.map((who) => nameOf(table, locationOf(table, who))))
    return {
      links: linksTo(part),
      note: `· ${[...rooms].join(', ')}`,
      buttons: isHere(part) || part.every((who) => isDead(table, who)) ? [] : buttons,
    }
  })
}

const timersOf = (table: CampaignTable): WhereView['timers'] =>
  table.timers
    .flatMap((timer) => timer.pending?.(table) ?? [])
    .filter(({ at }) => at > table.now)
    .sort((a, b) => a.at - b.at)
    .slice(0, MOST_TIMERS)
    .map(({ label, at, tone }) => ({ text: `${label}: ${briefly(at - table.now)}`, tone }))

const buttonOf = ({ id, label }: { id: string; label: string }, icon?: string): Button => ({
  label,
  icon,
  instant: true,
  call: { id },
})

export function whereView(table: CampaignTable): WhereView {
  const { records, here } = table
  const [scene, ours] = [sceneOf(records, here), partyHere(table)]
  const { since, roomId, movesAsOne } = records.the(exploring)
  const road = roadOf(table)
  const place = scene
    ? undefined
    : placeOf(road, ours[0] ? groupOf(road, ours[0]) : road.state.main)
  const page = scene ? ref(scenes.kind, scene.id) : place ? ref(places.kind, place.id) : null
  const rooms = ours.flatMap((who) => roomOf(table, who)?.id ?? [])
  const seconds = scene ? table.now - (since[scene.id] ?? table.now) : 0
  const others = (table.fight ? [] : present(table)).filter(
    (who) => !isOfParty(who) && !roomOf(table, who),
  )
  const [lit] = records.all(torches)
  return {
    name: nameOf(table, page),
    page,
    sceneId: scene?.id ?? null,
    roomId: rooms.find((id) => id === roomId) ?? rooms[0] ?? (ours[0] ? null : roomId),
    stay: seconds >= 60 ? `${lengthInWords(seconds)} inside` : '',
    timers: timersOf(table),
    groups: groupsOf(table),
    others: linesOf(table, others),
    ways: scene ? distinct(stairsOn(table, scene.id)) : place ? waysFrom(table, place) : [],
    turn: table.fight ? null : turnButton(table),
    buttons: [
      ...(ours.length > 0
        ? [{ ...buttonOf(lightTorchAction, 'torch'), label: lightLabel(ours) }]
        : []),
      ...(lit
        ? [{ ...buttonOf(douseTorchAction), label: `Put out ${withArticle(lit.name)}` }]
        : []),
      { label: 'Bring someone…', call: { id: FOLLOW_UPS.fetch } },
      ...(scene ? [{ ...buttonOf(leaveMapAction), label: 'Leave', instant: ours.length < 2 }] : []),
    ],
    order: sceneInUse(table)
      ? inMarchingOrder(table, ours).map(({ id, name }) => ({ id, name }))
      : [],
    movesAsOne,
  }
}
