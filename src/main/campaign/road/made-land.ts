/** Lays out the land that a ruleset has rolled up, as an overland of its own. */
import type { TableAction } from '@main/rules/core/action'
import { askText, title } from '@main/rules/core/ask'
import { MAKE_LAND } from '@main/rules/core/made-land'
import type { MadeLand } from '@main/rules/core/made-land'
import { groupsOf } from '@main/rules/core/road/groups'
import { followGroup } from '@main/rules/core/road/whereabouts'
import type { Button } from '@shared/calls'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { placeSchema } from '@shared/road/overland'
import type { CampaignTable } from '../core/campaign-table'
import { addOverland } from './overland'
import { paint } from './paint'
import { overlands, places } from './records'
import { roadOf } from './road-of'

const LONGEST_NAME = 100

/** Returns its id. A party that is on another overland stays there. */
function layOut(table: CampaignTable, name: string, made: MadeLand): string {
  const { id, land } = addOverland(table, name, made.map)
  for (const { terrain, cells } of made.ground) paint(land, terrain, cells)
  for (const cells of made.rivers) paint(land, 'river', cells)
  for (const cells of made.roads) paint(land, 'road', cells)
  for (const place of made.places)
    table.records.put(places, placeSchema.parse({ ...place, id: table.newId(), overlandId: id }))
  const road = roadOf(table)
  for (const group of road.state.overlandId === id ? groupsOf(road.state) : []) {
    Object.assign(group, {
      at: { ...made.start },
      isAdrift: false,
      region: road.land?.regionAt(made.start),
    })
    land.change(made.start, { isRevealed: true })
    followGroup(road, group)
  }
  return id
}

export const makeLandAction: TableAction<CampaignTable> = {
  id: MAKE_LAND,
  label: 'Roll up an overland',
  *run(table) {
    const { records, ruleset } = table
    const maker = ruleset.travel.landMaker ?? refuse(`${ruleset.name} has no tables for that.`)
    yield* title(maker.label)
    const name = yield* askText({ key: 'name', label: 'Name', fallback: maker.noun })
    if (name.length > LONGEST_NAME) refuse(`A name can have at most ${LONGEST_NAME} letters.`)
    const made = yield* maker.make(records.all(places).map((place) => place.name))
    const overland = records.get(overlands, layOut(table, name, made))
    table.log({ kind: 'map', audience: 'gm', text: `${overland.name} is mapped. ${made.summary}` })
    return ref(overlands.kind, overland.id)
  },
}

export function landMakerButton({ ruleset }: CampaignTable): Button | null {
  const { landMaker } = ruleset.travel
  return landMaker ? { label: landMaker.label, call: { id: MAKE_LAND } } : null
}
