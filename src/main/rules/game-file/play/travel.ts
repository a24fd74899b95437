/** A game file's paces, food and nights, laid over the Road's house rules. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { dayOf } from '../../core/calendar/calendar'
import { EVENING, NIGHT } from '../../core/calendar/watches'
import { expireEffects, liftEffects } from '../../core/conditions/lasting'
import { seeded } from '../../core/dice/random'
import { nested } from '../../core/nested'
import { play, rolling } from '../../core/play'
import type { Procedure } from '../../core/procedure'
import { houseTravel } from '../../core/road/house-travel'
import { characterTimer } from '../../core/time'
import type { Span } from '../../core/time'
import type { Timer } from '../../core/timer'
import type { Ground, Outing, Pace, Toll, Travel } from '../../core/travel'
import { numberOf, scopeOf } from '../model/game'
import type { Character, FileGame, Scope, Table } from '../model/game'
import { supplyOf } from '../model/supplies'
import { hasSpentAny, restoreForTheDay } from './arsenal'
import { nobody } from './buttons'
import type { Answers, GameEvent } from './engine'
import { noting } from './rules'
import type { Rules } from './rules'
import { follow } from './steps'

/** Each of the day's two watches of marching holds four of its eight hours. */
const HOURS_A_MARCH = 4
const MOST_HOURS = 24
const MOST_NIGHTS_COUNTED = 14
const ON_THE_WAY = 'rolls-on-the-way'
/** The rest of the house rules are the game file's to say. */
const KEPT = ['rations-a-day', 'encounter-chance']

const befall = (
  rules: Rules,
  event: GameEvent,
  table: Table,
  who: Character,
  locals: Answers,
): Procedure => nested(`${event}-${who.id}`, rules.happen(event, scopeOf(table, who, locals)))

export function travelOf(rules: Rules): Travel<FileGame> {
  const { travel, events } = rules.spec
  const [usual = ['Steady', 20], ...others] = Object.entries(travel.paces)
  const paceOf = ([label, miles]: [string, number]): Pace => ({
    id: label.toLowerCase(),
    label,
    miles: [Math.ceil(miles / 2), Math.floor(miles / 2), 0, 0],
  })
  const paces: [Pace, ...Pace[]] = [paceOf(usual), ...others.map(paceOf)]
  const going = rules.formula(['travel', 'going'], travel.going, 'road', 'terrain')
  const fodder = rules.formula(['travel', 'fodder'], travel.fodder)
  const house = houseTravel<FileGame>({ startYear: travel.year, milesADay: usual[1] })
  const food = supplyOf(travel.food)
  const anyone = nobody(rules)
  const hasMarchRolls = events.march.length > 0

  function stride(
    table: Table,
    { isRoad, terrain }: Ground,
    { label, miles }: Pace,
    watch = 0,
    share = 1,
  ): Term[] {
    const [morning = 0, afternoon = 0] = miles
    const part = Math.max(
      0,
      Math.min(10, numberOf(going.get(scopeOf(table, anyone, { road: isRoad, terrain })))),
    )
    const day = Math.round((morning + afternoon) * part)
    const [full, slowed] =
      watch === 1 ? [afternoon, Math.floor(day / 2)] : [morning, Math.max(1, Math.ceil(day / 2))]
    return [
      { source: `A watch, ${label.toLowerCase()}`, value: full },
      { source: 'The going', value: slowed - full },
      { source: 'A late start', value: Math.ceil(slowed * share) - slowed },
    ].filter(({ value }) => value !== 0)
  }
  const strideOf = (table: Table, { ground, group, watch }: Outing<FileGame>, share = 1): Term[] =>
    stride(table, ground, paces.find(({ id }) => id === group.pace) ?? paces[0], watch, share)

  function* forceMarch(
    table: Table,
    outing: Outing<FileGame>,
    { beyond }: Toll<FileGame>,
  ): Procedure {
    const full = total(strideOf(table, outing))
    const miles =
      outing.activity === 'march' ? beyond + total(strideOf(table, outing, outing.share)) : 0
    for (const who of outing.members) {
      const traveller = outing.traveller(who)
      traveller.beyond += outing.watch < EVENING ? miles - full : miles
      const hours = Math.min(
        MOST_HOURS,
        Math.floor((traveller.beyond * HOURS_A_MARCH) / Math.max(1, full) + 1e-6),
      )
      // Miles made early are only forced if the afternoon does not make up for them.
      while (outing.watch > 0 && traveller.paid < hours)
        yield* befall(rules, 'forcedMarch', table, who, { hour: ++traveller.paid })
    }
  }

  return {
    ...house,
    houseRules: house.houseRules.filter(({ key }) => KEPT.includes(key)),
    start: { ...house.start, habits: hasMarchRolls ? [ON_THE_WAY] : [] },
    habits: hasMarchRolls ? [{ value: ON_THE_WAY, label: 'Roll on the way', isDiced: true }] : [],
    paces: () => paces,
    strideOver: (table, ground) => stride(table, ground, paces[0]),
    food,
    fodder: (table, who) => Math.max(0, Math.floor(numberOf(fodder.get(scopeOf(table, who))))),
    measures: [
      {
        label: capitalised(food.many),
        meaning: 'Days of it in each pack',
        isBetterHigh: true,
        of: (_, { sheet }) => food.held(sheet),
      },
    ],
    *setOut(table, outing) {
      const terms = strideOf(table, outing, outing.share)
      const { activity, habits, ground, watch, group } = outing
      const miles = paces.some(({ id }) => id === (group.pace || paces[0].id))
        ? total(terms)
        : undefined
      if (activity !== 'march' || !habits.includes(ON_THE_WAY)) return { terms, usual: miles }
      const locals = {
        road: ground.isRoad,
        terrain: ground.terrain,
        night: watch === NIGHT,
        lost: false,
      }
      yield* nested(
        outing.key('march'),
        rules.happen('march', scopeOf(table, outing.members[0] ?? anyone, locals)),
      )
      if (locals.lost)
        outing.note({ text: `${outing.name} has lost the way.`, brief: 'Lost', tone: 'warn' })
      return { terms, usual: miles, headway: locals.lost ? 0 : undefined }
    },
    *settle(table, outing, toll) {
      if (events.forcedMarch.length > 0) yield* forceMarch(table, outing, toll)
      for (const who of outing.watch === NIGHT ? outing.members : [])
        yield* befall(rules, 'night', table, who, {
          fed: !toll.hungry.includes(who),
          slept: outing.activity === 'rest',
        })
    },
    convalesce(table, who, weeks) {
      const dice = rolling(seeded(table.now))
      for (let week = 0; week < Math.min(weeks, MOST_NIGHTS_COUNTED); week++)
        play(rules.happen('week', { ...scopeOf(table, who), isUnwatched: true }), dice)
    },
  }
}

function* runOut(rules: Rules, scope: Scope, name: string): Procedure {
  liftEffects(scope.who.sheet, (each) => each.name === name)
  yield* follow(rules.endings.get(name) ?? [], scope)
}

export function timerOf(rules: Rules): Timer<Table> {
  function* live(
    table: Table,
    who: Character,
    { from, to, isCaredFor, nightsSlept }: Span,
  ): Procedure {
    const scope = scopeOf(table, who)
    if (dayOf(from) !== dayOf(to) && hasSpentAny(who)) restoreForTheDay(rules, scope)
    for (const { name, until } of [...who.sheet.effects])
      if (typeof until === 'number' && until <= to && rules.endings.has(name))
        yield* nested(`${who.id}-${name}`, noting(scope, runOut(rules, scopeOf(table, who), name)))
    // The Road settles the nights of those who travel.
    const nights = isCaredFor ? Math.min(nightsSlept, MOST_NIGHTS_COUNTED) : 0
    for (let night = 0; night < nights; night++)
      yield* befall(rules, 'night', table, who, { fed: true, slept: true })
    expireEffects(table, who)
  }
  // A round brings most fighters none of the three things that `live` sees to.
  return characterTimer<FileGame>(
    (table, who, span) =>
      who.sheet.effects.length > 0 || span.isCaredFor || dayOf(span.from) !== dayOf(span.to)
        ? live(table, who, span)
        : undefined,
    expireEffects,
  )
}
