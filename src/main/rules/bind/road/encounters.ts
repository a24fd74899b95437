/** One throw of four dice settles an encounter: when, what, how many, and in what weather. */
import { z } from 'zod'
import data from '@resources/bind/road/tables.json'
import { randomTableSchema } from '@shared/road/random-tables'
import type { RandomTable, TableRow } from '@shared/road/random-tables'
import { listed } from '@shared/words'
import { roll } from '../../core/ask'
import { NIGHT } from '../../core/calendar/watches'
import { catalogue } from '../../core/catalogue'
import type { Procedure } from '../../core/procedure'
import { rollOn, rowAt, sightingOf, watchFor } from '../../core/road/random-tables'
import type { Fortune, Sighting, Travel, Wilds } from '../../core/travel'
import type { Table } from '../model/game'
import { cycleOn, temperatureOn, TEMPERATURES } from '../model/seasons'
import type { Temperature } from '../model/seasons'

export const tables = catalogue(z.array(randomTableSchema), data)

export const ratings: Travel['ratings'] = [
  {
    key: 'civilization',
    label: 'Civilization Rating',
    hint: '1 on a lonely road, 2 by a broch, 3 and 4 among baileys, 5 by a town, 6 in town',
    max: 6,
  },
  {
    key: 'goblins',
    label: 'Goblin Rating',
    hint: 'Rows up to this bring goblins instead',
    max: 18,
  },
]

type Dice = [number, number, number, number]

const GRAZERS = ['Goat', 'Auroch', 'Deer', 'Horse']
const HIBERNATING = 'A hibernating creature'
const STRANGE_PLANT = 'A strange plant'

/** The campaign's own table of that name, or else the book's. */
const tableOf = (wilds: Wilds, name: string): RandomTable =>
  (wilds.tableNamed(name) ?? tables().find((table) => table.name === name)) as RandomTable

function readDice([a, b, c, d]: Dice, temperature: Temperature) {
  const lowest = Math.min(a, b, c, d)
  return {
    frigid: { inDays: a, row: b, number: c },
    mild: { inDays: Math.min(a, b), row: b + c, number: d },
    warm: { inDays: Math.min(a, b, c), row: b + c + d, number: d },
    scorching: { inDays: lowest, row: a + b + c + d - lowest, number: d },
  }[temperature]
}

function* creatureOn(wilds: Wilds, row: number, number: number): Procedure<Sighting> {
  if (wilds.rating('goblins') >= row) return yield* sightingOf(wilds, `${4 * row} goblins`)
  const encounters = tableOf(wilds, 'Encounters')
  const { text } = rowAt(encounters, row)
  if (text === STRANGE_PLANT) return yield* rollOn(wilds, tableOf(wilds, 'Strange plants'))
  if (text === HIBERNATING) {
    const { total } = yield* roll({ key: 'sleeper', label: text, dice: '1D6+7', gm: true })
    const sleeper = yield* sightingOf(wilds, rowAt(encounters, total).text)
    return { ...sleeper, text: `${sleeper.text}, hibernating` }
  }
  const sighting = yield* sightingOf(wilds, text, number)
  return { ...sighting, isTimid: GRAZERS.includes(sighting.foes?.name ?? '') }
}

function* watchOf(row: TableRow, temperature: Temperature): Procedure<number> {
  if (row.when === 'By the season') return TEMPERATURES.indexOf(temperature)
  const watch = yield* watchFor(row, 'Interval')
  // Those that shun the morning come by night half of the time.
  return row.when === 'After noon' && watch === 0 ? NIGHT : watch
}

/** They come instead of a creature if the first die is within the Civilization Rating. */
function traders(wilds: Wilds, dice: Dice): Omit<Fortune, 'weather'> | undefined {
  const rating = wilds.rating('civilization')
  if (dice[0] > rating) return
  const wares = dice.slice(1, 1 + rating).map((die) => rowAt(tableOf(wilds, 'Wares'), die).text)
  const text = `Traders with ${listed([...new Set(wares)]).toLowerCase()}`
  const name = wilds.creatureIn('Trader')
  const sighting = { text, foes: name ? { name, count: rating + 1 } : null }
  return { inDays: Math.min(...dice.slice(0, rating)), watch: 1, sighting }
}

function* fourDice(): Procedure<Dice> {
  const asked = { key: 'four-dice', label: 'Four dice, left to right', dice: '4D6' }
  return (yield* roll({ ...asked, needsFaces: true, gm: true })).faces as Dice
}

export function* fortune(table: Table, wilds: Wilds): Procedure<Fortune> {
  const dice = yield* fourDice()
  const sky = rowAt(tableOf(wilds, 'Weather'), dice[2] + dice[3]).text
  const weather = cycleOn(table, wilds.day)?.turns[sky] ?? sky
  const caravan = traders(wilds, dice)
  if (caravan) return { weather, ...caravan }

  const temperature = temperatureOn(table, wilds.day)
  const { inDays, row, number } = readDice(dice, temperature)
  const sighting = yield* creatureOn(wilds, row, number)
  const watch = yield* watchOf(rowAt(tableOf(wilds, 'Encounters'), row), temperature)
  return { weather, inDays, watch, sighting }
}

export function* sighting(table: Table, wilds: Wilds): Procedure<Sighting> {
  const dice = yield* fourDice()
  const { row, number } = readDice(dice, temperatureOn(table, wilds.day))
  return traders(wilds, dice)?.sighting ?? (yield* creatureOn(wilds, row, number))
}
