import { z } from 'zod'
import { planRoute } from '@main/rules/core/road/route'
import { diarySchema, roadStateSchema } from '@main/rules/core/road-state'
import { cellInRow } from '@shared/geometry/cells'
import type { Cell } from '@shared/geometry/grid'
import { dateSchema, eventSchema } from '@shared/road/calendar'
import { cellsOf, gridOf, TERRAINS } from '@shared/road/hexes'
import { overlandSchema, placeSchema } from '@shared/road/overland'
import { randomTableSchema } from '@shared/road/random-tables'
import type { CampaignTable } from '../core/campaign-table'
import { sampleFile } from '../core/samples'
import { calendarEvents, randomTables } from './calendar-records'
import { addOverland } from './overland'
import { paint } from './paint'
import { diary, places, roadState } from './records'
import { roadOf } from './road-of'
import { adoptCalendar, calendarOf } from './time'

/** A hex is written as its column and row. */
const spot = z.tuple([z.int(), z.int()])
const NO_ID = { id: true } as const

const sampleSchema = z.object({
  today: dateSchema.optional(),
  state: roadStateSchema.prefault({}),
  diary: z.array(diarySchema).default([]),
  events: z.array(eventSchema.omit(NO_ID)).default([]),
  tables: z.array(randomTableSchema.omit(NO_ID)).default([]),
  milesAHex: z.number(),
  /** A letter for each hex, from the legend. */
  terrain: z.array(z.string()),
  legend: z.record(z.string(), z.enum(TERRAINS)),
  roads: z.array(z.array(spot)),
  rivers: z.array(z.array(spot)),
  places: z.array(placeSchema.omit({ ...NO_ID, cell: true }).extend({ at: spot })),
  /** It ends where the party stands. All that lies along it has been revealed. */
  trail: z.array(spot),
  via: z.array(spot).default([]),
  destination: spot.optional(),
})

function layOutMap(table: CampaignTable, sample: z.output<typeof sampleSchema>): void {
  const { records } = table
  const { terrain, legend, milesAHex } = sample
  const map = overlandSchema.parse({ columns: terrain[0]?.length, rows: terrain.length, milesAHex })
  const cell = ([column, row]: [number, number]): Cell => cellInRow(gridOf(map), column, row)
  const { id: overlandId, land } = addOverland(table, 'Overland', map)
  for (const { at, ...place } of sample.places) {
    records.put(places, { ...place, id: table.newId(), overlandId, cell: cell(at) })
  }

  const letters = terrain.join('')
  for (const [index, each] of cellsOf(map).entries()) {
    paint(land, legend[letters.charAt(index)] ?? map.terrain, [each])
  }
  for (const road of sample.roads) paint(land, 'road', road.map(cell))
  for (const river of sample.rivers) paint(land, 'river', river.map(cell))
  const trail = sample.trail.map(cell)
  paint(
    land,
    'reveal',
    trail.flatMap((each) => [each, ...land.around(each)]),
  )

  const road = roadOf(table)
  const at = trail.pop() ?? null
  Object.assign(road.state.main, { at, trail, region: at ? (road.land ?? land).regionAt(at) : '' })
  if (sample.destination)
    planRoute(road, road.state.main, [...sample.via, sample.destination].map(cell))
}

export function addSample(table: CampaignTable): void {
  const { records, ruleset } = table
  const sample = sampleFile(ruleset, 'road', sampleSchema)
  if (!sample) return
  if (sample.today) adoptCalendar(records, calendarOf(records, ruleset).definition, sample.today)
  Object.assign(records.the(roadState), sample.state)
  for (const day of sample.diary) records.put(diary, day)
  for (const event of sample.events) records.put(calendarEvents, { ...event, id: table.newId() })
  for (const each of sample.tables) records.put(randomTables, { ...each, id: table.newId() })
  layOutMap(table, sample)
}
