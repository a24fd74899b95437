import { fenestra } from '../../core/built-in-calendars'
import { RATION, storeOf } from '../../core/items/supplies'
import type { Travel } from '../../core/travel'
import { load, penalty } from '../character/load'
import { allEp, hasMana, hp } from '../character/pools'
import type { Bind } from '../model/game'
import { almanac, cycleOn, LONG_STORMS, omensOn } from '../model/seasons'
import { isAnimal } from '../model/sheet'
import { arrive } from '../places/arrival'
import { makeRegion } from '../places/region'
import { convalesce } from './downtime'
import { fortune, ratings, sighting, tables } from './encounters'
import { SLEEPLESS_EP } from './exhaustion'
import { gather } from './gathering'
import { habits } from './habits'
import { settle } from './interval'
import { fenestraDateOn } from './real-dates'
import { swellSpheres } from './spheres'
import { light, ROAD_PACE, ROUGH_GOING, setOut, strideOver } from './stride'
import { chores } from './woodcraft'

export const travel: Travel<Bind> = {
  houseRules: [ROUGH_GOING, LONG_STORMS],
  calendar: fenestra,
  startYear: 8104,
  dateOnRealDay: fenestraDateOn,
  watchWord: 'Interval',
  keepsHours: false,
  daysASession: 28,
  // Judgement puts a bothy on every long road.
  start: { home: 'roof', lodging: 'roof' },
  wayside: 'in a bothy',
  paces: () => [
    { id: 'steady', label: 'Steady', miles: [ROAD_PACE, ROAD_PACE, 0, 0] },
    { id: 'caravan', label: 'Caravan', miles: [4, 4, 0, 0] },
    { id: 'brisk', label: 'Brisk', miles: [6, 6, 0, 0] },
    { id: 'forced', label: 'Forced', miles: [7, 6, 5, 0] },
  ],
  strideOver,
  habits,
  chores: [...chores, gather, arrive],
  food: storeOf(RATION, 'bread'),
  light,
  rationsADay: () => 1,
  vigil: { shares: SLEEPLESS_EP, unit: 'EP' },
  isBeast: ({ sheet }) => isAnimal(sheet),
  measures: [
    {
      label: 'Room',
      meaning: 'Weight or EP that each can add with no penalty',
      isBetterHigh: true,
      dangerBelow: 0,
      of: (_table, { sheet }) => hp(sheet) - 1 - load(sheet),
    },
    {
      label: 'EP',
      meaning: 'The most EP that each has in the day',
      isBetterHigh: false,
      column: 'Peak EP',
      of: (_table, { sheet }) => allEp(sheet),
    },
    {
      label: 'Penalty',
      meaning: 'The worst Weight penalty that each has in the day',
      isBetterHigh: true,
      dangerBelow: 0,
      of: (table, who) => penalty(table, who),
    },
  ],
  setOut,
  settle,
  weatherTurns: swellSpheres,
  feelsWeather: hasMana,
  convalesce,
  weathers: () => almanac().weathers,
  omensOn,
  seasonOn: (table, day) => cycleOn(table, day)?.temperature ?? '',
  ratings,
  tables,
  landMaker: { label: 'Make a region', noun: 'Region', make: makeRegion },
  fortune,
  sighting,
}
