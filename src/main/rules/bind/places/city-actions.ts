/** What a troupe does in a lost city. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { choose, pickCharacter, toggles } from '../../core/ask'
import { NIGHT, WATCHES } from '../../core/calendar/watches'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { pairTerms } from '../character/bonus'
import { ableTroupe } from '../character/troupe'
import { check } from '../checks/check'
import { intervalOf } from '../model/clock'
import type { Character, Table, TableAction } from '../model/game'
import type { Pair } from '../model/traits'
import { takeAnInterval } from '../prompts/work'
import { rolled } from './dice'
import { enterCity, rouse, stillQuiet, theCity } from './lost-city'
import { HIDING_PLACES, turnUp } from './treasure'

export const CREEPING: Term[] = [
  { source: 'Night', value: -1 },
  { source: 'Rain', value: -1 },
  { source: 'Storm', value: -1 },
  { source: 'The dwellers are busy', value: -2 },
  { source: 'Indoors', value: -4 },
  { source: 'With a fire', value: 5 },
]

function askWho(
  table: Table,
  label: string,
  pair: Pair,
  end: 'best' | 'worst',
): Procedure<Character> {
  const bonus = (who: Character): number => total(pairTerms(table, who, pair))
  const here = present(table)
  const from = ableTroupe(table).filter((who) => here.includes(who))
  const fallback = from.toSorted((a, b) => bonus(b) - bonus(a)).at(end === 'best' ? 0 : -1)
  return pickCharacter({ key: 'who', label, from, fallback, none: 'Nobody here is fit for that.' })
}

/** All read one roll, so the clumsiest decides it. */
const creep: TableAction = {
  id: 'creep',
  label: 'Creep',
  *run(table) {
    const city = theCity(table)
    const pair = { attribute: 'dexterity', skill: 'stealth' } as const
    const who = yield* askWho(table, 'The noisiest', pair, 'worst')
    const chosen = yield* toggles({
      key: 'cover',
      label: '',
      options: CREEPING.map(({ source, value }) => ({
        value: source,
        label: `${source}: TN ${signed(value)}`,
      })),
      fallback: intervalOf(table) % WATCHES.length === NIGHT ? ['Night'] : [],
    })
    const tn = [
      { source: 'Creeping', value: 8 },
      ...CREEPING.filter(({ source }) => chosen.includes(source)),
    ]
    const { outcome } = yield* check(table, who, { name: 'Creeping', ...pair, tn })
    if (outcome === 'danger') yield* rouse(table, city, stillQuiet(city)[0])
  },
}

const search: TableAction = {
  id: 'search-city',
  label: 'Search',
  *run(table) {
    const city = theCity(table)
    const pair = { attribute: 'intelligence', skill: 'vigilance' } as const
    const who = yield* askWho(table, 'Who', pair, 'best')
    const extra = nonZero([{ source: 'The view', value: city.hasView ? 2 : 0 }])
    const { outcome } = yield* check(table, who, { name: 'Searching', ...pair, tn: 12, extra })
    if (outcome === 'prize')
      yield* turnUp(table, city.searched, HIDING_PLACES[(yield* rolled('Where')) - 1])
    yield* takeAnInterval(table)
  },
}

const HEIGHTS = [
  { value: 'tower', label: 'A tower', hint: 'It draws the undead.' },
  { value: 'wall', label: 'The wall', hint: 'It draws the highest-numbered dwellers.' },
] as const

const survey: TableAction = {
  id: 'survey-city',
  label: 'Climb for a view',
  *run(table) {
    const city = theCity(table)
    const height = yield* choose({
      key: 'height',
      label: 'From',
      options: HEIGHTS,
      fallback: 'wall',
    })
    city.hasView = true
    table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `The view of ${city.name} gives +2 to search it.`,
    })
    const drawn = stillQuiet(city).findLast(
      ({ foes }) => foes && (height === 'wall' || foes.name === 'Demilich'),
    )
    yield* rouse(table, city, drawn)
  },
}

const leave: TableAction = {
  id: 'leave-city',
  label: 'Leave',
  instant: true,
  *run(table) {
    table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `The troupe leaves ${theCity(table).name}.`,
    })
    table.memory.city = null
  },
}

export const actionsInCity = [creep, search, survey, leave]

export const cityActions = [enterCity, ...actionsInCity]
