/** Encounters, random tables and Regions, on demand. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, askText, choose, pick, roll, title } from '@main/rules/core/ask'
import { drawIn } from '@main/rules/core/draw-in'
import { whereIs } from '@main/rules/core/location'
import * as fortune from '@main/rules/core/road/roll-ahead'
import { membersOf } from '@main/rules/core/road/groups'
import { rollOn } from '@main/rules/core/road/random-tables'
import { FOLLOW_UPS } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import { enterRegion } from '@main/rules/core/road/threads'
import { endOfWatch } from '@main/rules/core/calendar/watches'
import type { Procedure } from '@main/rules/core/procedure'
import { bestiary } from '../characters/bestiary'
import { summon } from '../characters/summon'
import type { CampaignTable } from '../core/campaign-table'
import { allTables, roadOf } from './road-of'
import { dateAndWatch } from './time'
import { regionsOf } from './wilds'

const MOST_IN_A_BATTLE = 200

const tellGm = ({ table }: Road, text: string): void =>
  table.log({ kind: 'travel', text, audience: 'gm' })

/** One time in six something hears: grazers flee, and the rest come a watch later. */
function* noise(road: Road): Procedure {
  const { table, travel } = road
  const bands = [
    { label: 'Something hears', tone: 'bad', upTo: 1 } as const,
    { label: 'Nothing', tone: 'good' } as const,
  ]
  const { total } = yield* roll({
    key: 'noise',
    label: 'Noise or light',
    dice: '1D6',
    bands,
    gm: true,
  })
  if (total > 1) return tellGm(road, 'Nothing is drawn to the noise.')
  const sighting = yield* travel.sighting(table, fortune.wildsOf(road))
  const what = fortune.phrased(sighting)
  if (sighting.isTimid) return tellGm(road, `Scared off by the noise: ${what}.`)
  fortune.schedule(road, endOfWatch(table.now), sighting)
  tellGm(road, `Drawn by the noise, and here next ${travel.watchWord}: ${what}.`)
}

export const encounterAction: TableAction<CampaignTable> = {
  id: 'encounter-check',
  label: 'Encounter check',
  *run(table) {
    const road = roadOf(table)
    const { travel, state } = road
    const kind = yield* choose({
      key: 'kind',
      label: '',
      options: [
        { value: 'now', label: 'Here and now' },
        { value: 'noise', label: 'Noise or light' },
        {
          value: 'ahead',
          label: 'Days ahead',
          hint: 'With the weather, kept secret until it comes',
        },
      ],
      fallback: 'now',
    })
    if (kind === 'noise') return yield* noise(road)
    if (kind === 'now')
      return fortune.meet(road, yield* travel.sighting(table, fortune.wildsOf(road)))
    const before = state.encounters.length
    yield* fortune.rollAhead(road, { rollsWeather: true, rollsEncounters: true })
    const coming = state.encounters[before]
    const when = coming && `${dateAndWatch(table, coming.at)}: ${fortune.phrased(coming)}.`
    tellGm(road, when ? `Coming on ${when}` : 'Nothing is coming.')
  },
}

const openBattleAction: TableAction<CampaignTable> = {
  id: FOLLOW_UPS.battle,
  label: 'Open as a battle',
  *run(table) {
    const { ruleset } = table
    const creature = yield* pick({
      key: 'name',
      label: 'Creature',
      from: bestiary(table),
      option: ({ name }) => ({ value: name, label: name }),
      none: 'The bestiary is empty.',
    })
    const wanted = yield* askNumber({ key: 'count', label: 'How many', min: 1, fallback: 1 })
    const road = roadOf(table)
    const [traveller] = membersOf(road, road.state.main)
    // It is met on the road, whichever map the GM happens to be looking at.
    if (traveller && !table.fight) table.here = whereIs(traveller) ?? table.here
    table.inView = table.here
    const foes = yield* summon(table, creature, { count: Math.min(wanted, MOST_IN_A_BATTLE) })
    yield* drawIn(table, ruleset.flow, foes)
  },
}

export const rollTableAction: TableAction<CampaignTable> = {
  id: 'roll-table',
  label: 'Roll on a table',
  *run(table) {
    const chosen = yield* pick({
      key: 'table',
      label: 'Table',
      from: allTables(table),
      option: ({ id, name }) => ({ value: id, label: name }),
      none: 'There are no random tables yet.',
    })
    yield* title(`Roll on ${chosen.name}`)
    const result = yield* rollOn(roadOf(table), chosen)
    const text = `${chosen.name}: ${fortune.phrased(result)}.`
    table.log({ kind: 'roll', text, audience: 'gm', button: fortune.battleButton(result) })
  },
}

const enterRegionAction: TableAction<CampaignTable> = {
  id: 'enter-region',
  label: 'Enter a Region',
  *run(table) {
    const road = roadOf(table)
    const region = yield* askText({ key: 'region', label: 'Region', suggestions: regionsOf(road) })
    tellGm(road, `The ${road.partyWord} enters a Region: ${region}.`)
    road.state.segmentOfferedOn = null
    road.state.main.region = ''
    enterRegion(road, road.state.main, region)
  },
}

export const wildActions = [encounterAction, openBattleAction, rollTableAction, enterRegionAction]
