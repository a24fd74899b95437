/** Foraging, finding the way, and making camp. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { cellKey } from '@shared/geometry/grid'
import { count } from '@shared/words'
import { askNumber, confirm, pickCharacter, roll } from '../../core/ask'
import { dayOf } from '../../core/calendar/calendar'
import { NIGHT } from '../../core/calendar/watches'
import { countOf } from '../../core/items/stacks'
import { changeCount, RATION } from '../../core/items/supplies'
import type { Procedure } from '../../core/procedure'
import type { Chore, Outing } from '../../core/travel'
import { pairTerms } from '../character/bonus'
import { record } from '../character/narrate'
import { isAble } from '../character/troupe'
import { check } from '../checks/check'
import { seasonOf } from '../model/clock'
import type { Bind, Character, Table } from '../model/game'
import type { Outcome } from '../model/outcome'
import { temperatureOn } from '../model/seasons'
import type { Pair } from '../model/traits'
import { harvestAction } from '../spoils/harvest'
import { FORAGING, NO_FIRE, NO_LANDMARK } from './habits'

/** The best at it steps forward, unless the Judge names another. */
export function volunteer(
  table: Table,
  outing: Outing<Bind>,
  label: string,
  pair: Pair,
): Procedure<Character> {
  const from = outing.members.filter(isAble)
  const bonus = (who: Character): number => total(pairTerms(table, who, pair))
  const [fallback] = from.toSorted((a, b) => bonus(b) - bonus(a))
  const none = `${outing.name} has nobody who is fit for that.`
  return pickCharacter({ key: outing.key(label.toLowerCase()), label, from, fallback, none })
}

function* cook(table: Table, outing: Outing<Bind>): Procedure<number> {
  const cooking = { key: outing.key('cooks'), label: 'Cook it', fallback: false }
  if (!(yield* confirm(cooking))) return 1
  const pair = { attribute: 'intelligence', skill: 'cultivation' } as const
  const who = yield* volunteer(table, outing, 'Cook', pair)
  const { outcome } = yield* check(table, who, { name: 'Cooking', ...pair, tn: 10 })
  if (outcome !== 'prize') return 1
  return (yield* roll({ key: outing.key('meals'), label: 'Days of food', dice: '1D3' })).total
}

export function foragingTerms(table: Table, { watch }: Outing<Bind>): Term[] {
  const temperature = temperatureOn(table, dayOf(table.now))
  return nonZero([
    { source: 'Sylfs', value: temperature === 'scorching' ? 2 : 0 },
    { source: 'Sables', value: temperature === 'frigid' ? -2 : 0 },
    { source: 'Night', value: watch === NIGHT ? -4 : 0 },
  ])
}

/** A place yields food once a cycle. A march crosses new ground, and only a map tells places apart. */
const foragingSpot = ({ activity, group: { at, isAdrift } }: Outing<Bind>): string | undefined =>
  activity !== 'march' && at && !isAdrift ? `${cellKey(at)} food` : undefined

export function* forage(table: Table, outing: Outing<Bind>): Procedure<Outcome> {
  const spot = foragingSpot(outing)
  const again = { key: outing.key('forages-again'), label: 'Forage here again', fallback: false }
  if (spot && seasonOf(table).gathered.includes(spot) && !(yield* confirm(again))) {
    const text = 'This place has given all the food that it will this cycle.'
    table.log({ kind: 'supplies', audience: 'everyone', text })
    return 'danger'
  }
  const pair = { attribute: 'wits', skill: 'survival' } as const
  const who = yield* volunteer(table, outing, 'Forager', pair)
  const extra = foragingTerms(table, outing)
  const { outcome } = yield* check(table, who, { name: 'Foraging', ...pair, tn: 12, extra })
  if (outcome !== 'prize') return outcome
  if (spot) seasonOf(table).gathered.push(spot)
  const found = yield* cook(table, outing)
  changeCount(table, who.sheet, RATION, found)
  record(table, 'supplies', who, `${who.name} gathers ${count(found, RATION)}.`)
  return outcome
}

/** Returns the miles made in the right direction: below 0, in a wrong one. */
export function* navigate(table: Table, outing: Outing<Bind>): Procedure<number> {
  const pair = { attribute: 'intelligence', skill: 'survival' } as const
  const who = yield* volunteer(table, outing, 'Navigator', pair)
  const key = outing.key('navigation-tn')
  const tn = yield* askNumber({ key, label: 'TN to navigate', fallback: 10, tucked: true })
  return (yield* check(table, who, { name: 'Navigation', ...pair, tn })).margin
}

function* startFire(table: Table, outing: Outing<Bind>): Procedure {
  const { group, members } = outing
  const pair = { attribute: 'intelligence', skill: 'survival' } as const
  const who = yield* volunteer(table, outing, 'Who', pair)
  const hasTinder = members.some(({ sheet }) => countOf(sheet, 'tinder box') > 0)
  const extra = hasTinder ? [{ source: 'Tinder box', value: 2 }] : []
  const { outcome } = yield* check(table, who, { name: 'Starting a fire', ...pair, tn: 10, extra })
  const isLit = outcome === 'prize'
  group.habits = [...group.habits.filter((habit) => habit !== NO_FIRE), ...(isLit ? [] : [NO_FIRE])]
  record(table, 'travel', who, isLit ? `${who.name} lights a fire.` : `${outing.name} has no fire.`)
}

function* buildShelter(table: Table, outing: Outing<Bind>): Procedure {
  const pair = { attribute: 'strength', skill: 'survival' } as const
  const who = yield* volunteer(table, outing, 'Who', pair)
  const { margin } = yield* check(table, who, { name: 'Building a shelter', ...pair, tn: 11 })
  if (margin < 0) return
  outing.group.sheltered += 1 + margin
  const life = margin === 0 ? ' It will stand for one Interval.' : ''
  record(table, 'travel', who, `${who.name} builds a shelter for ${1 + margin}.${life}`)
}

export const chores: Chore<Bind>[] = [
  { id: 'forage', label: 'Forage', icon: 'berry-bush', phrase: 'forage', how: { habit: FORAGING } },
  {
    id: 'navigate',
    label: 'Navigate',
    icon: 'compass',
    phrase: 'navigate',
    how: { habit: NO_LANDMARK, isOffRoad: true },
  },
  {
    id: 'shelter',
    label: 'Shelter',
    icon: 'camping-tent',
    phrase: 'build shelter',
    how: { run: buildShelter },
  },
  { id: 'fire', label: 'Fire', icon: 'campfire', phrase: 'start fire', how: { run: startFire } },
  {
    id: 'harvest',
    label: 'Harvest',
    icon: 'meat',
    phrase: 'harvest',
    how: {
      *run(table: Table): Procedure {
        yield* harvestAction.run(table, { id: harvestAction.id })
      },
    },
  },
]
