/** Travel for games whose books have none. All of it is our own ruling. */
import { z } from 'zod'
import weatherData from '@resources/road/weather.json'
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { randomTableSchema } from '@shared/road/random-tables'
import { roll } from '../ask'
import { gregorian } from '../built-in-calendars'
import { NIGHT } from '../calendar/watches'
import { catalogue } from '../catalogue'
import type { Character } from '../character'
import { numberRule } from '../house-rules'
import { countOf } from '../items/stacks'
import { RATION, storeOf } from '../items/supplies'
import type { Procedure } from '../procedure'
import type { Game, Table } from '../table'
import type { Fortune, Ground, Sighting, Travel, Wilds } from '../travel'
import { rollOn, rollRow, sightingOf, watchFor } from './random-tables'

export interface HouseTravel<G extends Game> {
  /** The year that a new campaign starts in, on the Gregorian calendar. */
  startYear: number
  milesADay: number
  /** What a day without food does, beyond costing that night's recovery. */
  goesHungry?(table: Table<G>, character: Character<G['sheet']>): Procedure
}

const skies = catalogue(
  z.object({
    kinds: z.array(z.object({ label: z.string(), icon: z.string() })),
    table: randomTableSchema,
  }),
  weatherData,
)

const ENCOUNTERS = 'Encounters'

const houseNumber = (key: string, label: string, fallback: number, max: number, hint?: string) =>
  numberRule({ key, label, group: 'Travel', hint, min: 0, max, fallback })

const OFF_ROAD = houseNumber('off-road-pace', 'Pace off the road, in per cent', 75, 100)
const ROUGH = houseNumber('rough-pace', 'Pace in mountains and marsh, in per cent', 50, 100)
const RATIONS = houseNumber(
  'rations-a-day',
  'Rations eaten a day',
  1,
  10,
  'At 0, food is not counted.',
)
const CHANCE = houseNumber('encounter-chance', 'Daily chance of an encounter, in 6', 1, 6)

function* sighting(wilds: Wilds): Procedure<Sighting> {
  const missing = `Make a random table called “${ENCOUNTERS}” first.`
  return yield* rollOn(wilds, wilds.tableNamed(ENCOUNTERS) ?? refuse(missing))
}

function* fortune(table: Pick<Table, 'houseRule'>, wilds: Wilds): Procedure<Fortune> {
  const sky = yield* rollOn(wilds, wilds.tableNamed(skies().table.name) ?? skies().table)
  const calm = { weather: sky.text, inDays: 1, watch: 0, sighting: null }
  const encounters = wilds.tableNamed(ENCOUNTERS)
  if (!encounters) return calm
  const chance = yield* roll({ key: 'chance', label: 'Encounter tomorrow', dice: '1D6', gm: true })
  if (chance.total > table.houseRule(CHANCE)) return calm
  const row = yield* rollRow(encounters)
  const met = yield* sightingOf(wilds, row.text)
  return { ...calm, watch: yield* watchFor(row, 'watch'), sighting: met }
}

export function houseTravel<G extends Game>(house: HouseTravel<G>): Travel<G> {
  const hint = 'Going further, like going hungry, costs whatever a night’s sleep would mend.'
  const MILES = houseNumber('miles-a-day', 'Miles a day by road', house.milesADay, 1000, hint)
  const milesAWatch = (table: Table<G>): number =>
    Math.max(1, Math.ceil(table.houseRule(MILES) / 2))

  function strideOver(table: Table<G>, { terrain, isRoad }: Ground, share = 1): Term[] {
    const full = milesAWatch(table)
    const isRough = terrain === 'mountains' || terrain === 'marsh'
    const slowed = isRoad
      ? full
      : Math.ceil((full * table.houseRule(isRough ? ROUGH : OFF_ROAD)) / 100)
    return [
      { source: 'A watch by road', value: full },
      { source: isRough ? 'Rough going' : 'Off the road', value: slowed - full },
      { source: 'A late start', value: Math.ceil(slowed * share) - slowed },
    ].filter(({ value }) => value !== 0)
  }

  return {
    houseRules: [MILES, OFF_ROAD, ROUGH, RATIONS, CHANCE],
    calendar: gregorian,
    startYear: house.startYear,
    watchWord: 'watch',
    keepsHours: true,
    start: { home: 'board', isHalted: true },
    paces(table) {
      const steady = milesAWatch(table)
      const [easy, forced] = [Math.ceil(steady * 0.7), Math.ceil(steady * 1.5)]
      return [
        { id: 'steady', label: 'Steady', miles: [steady, steady, 0, 0] },
        { id: 'easy', label: 'Easy', miles: [easy, easy, 0, 0] },
        { id: 'forced', label: 'Forced', miles: [forced, forced, 0, 0] },
      ]
    },
    strideOver,
    habits: [],
    chores: [],
    food: storeOf(RATION, 'bread'),
    rationsADay: (table) => table.houseRule(RATIONS),
    measures: [
      {
        label: 'Rations',
        meaning: 'What is left in each pack',
        isBetterHigh: true,
        of: (_, { sheet }) => countOf(sheet, RATION),
      },
    ],
    *setOut(table, { ground, share }) {
      return { terms: strideOver(table, ground, share) }
    },
    *settle(table, outing, { beyond, hungry }) {
      for (const who of outing.members) outing.traveller(who).beyond += beyond
      for (const who of hungry) if (house.goesHungry) yield* house.goesHungry(table, who)
      const isSpent = outing.members.some((who) => outing.traveller(who).beyond > 0)
      if (outing.watch !== NIGHT || !isSpent) return
      const text = 'After a forced march, the night brings no recovery.'
      table.log({ kind: 'travel', audience: 'everyone', text, tone: 'warn' })
      outing.note({ text, tone: 'warn' })
    },
    weathers: () => skies().kinds,
    ratings: [],
    tables: () => [skies().table],
    fortune,
    sighting: (_table, wilds) => sighting(wilds),
  }
}
