/** What is going on when the troupe gets there. */
import { refuse } from '@shared/refusal'
import type { Place } from '@shared/road/overland'
import { folded, listed } from '@shared/words'
import { confirm, pick, title } from '../../core/ask'
import { EVENING } from '../../core/calendar/watches'
import type { Procedure } from '../../core/procedure'
import { rowAt, sightingOf } from '../../core/road/random-tables'
import { battleButton, phrased } from '../../core/road/roll-ahead'
import type { Chore, Sighting, Surroundings } from '../../core/travel'
import { seasonOf } from '../model/clock'
import type { Bind, Table } from '../model/game'
import { different, rolled, thrown } from './dice'

interface Arrival {
  table: Table
  around: Surroundings
  isDark: boolean
}

type Scene = (arrival: Arrival) => Procedure<Sighting>

function rowOf({ around }: Arrival, name: string, number: number): Procedure<Sighting> {
  const table = around.tableNamed(name) ?? refuse(`There is no table called “${name}”.`)
  return sightingOf(around, rowAt(table, number).text)
}

function* rollOn(arrival: Arrival, name: string, bonus = 0): Procedure<Sighting> {
  const number = yield* rolled(name, arrival.around.tableNamed(name)?.dice)
  return yield* rowOf(arrival, name, number + bonus)
}

const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1)

/** The row of each different face. */
function* rowsOf(arrival: Arrival, name: string, dice: number): Procedure<string[]> {
  const texts: string[] = []
  for (const face of different(yield* thrown(name, dice)))
    texts.push(uncapitalised(phrased(yield* rowOf(arrival, name, face))))
  return texts
}

const broch: Scene = function* (arrival) {
  const isHard = yield* confirm({ key: 'hard-times', label: 'Hard times', fallback: false })
  const lacks = yield* rowsOf(arrival, 'A broch lacks', isHard ? 2 : 1)
  return { text: `It lacks ${listed(lacks)}`, foes: null }
}

const inTown =
  (name: string): Scene =>
  (arrival) =>
    rollOn(arrival, name, arrival.isDark ? 2 : 0)

const lonelyTavern: Scene = function* (arrival) {
  const { keepers } = seasonOf(arrival.table)
  const id = arrival.around.place?.id
  const keeper = (id && keepers[id]) || phrased(yield* rollOn(arrival, 'Tavern keepers'))
  if (id) keepers[id] = keeper
  const dishes = yield* rowsOf(arrival, 'Tavern dishes', 3)
  const diggers = `${yield* rolled('Diggers', '2D6')} Diggers`
  const guests = [diggers, ...(yield* rowsOf(arrival, 'Tavern guests', 3))]
  const text = `Kept by ${uncapitalised(keeper)}. To eat: ${listed(dishes)}. Guests: ${listed(guests)}`
  return { text, foes: null }
}

/** A place is taken for the first whose `sign` is in its name, icon or Region. */
const SCENES: { label: string; sign?: RegExp; scene: Scene }[] = [
  { label: 'Broch', sign: /\bbroch\b|stone-tower/, scene: broch },
  { label: 'Bothy', sign: /\bbothy\b|\bhut\b/, scene: (it) => rollOn(it, 'At a bothy') },
  { label: 'Lonely tavern', sign: /\btavern\b|\binn\b/, scene: lonelyTavern },
  { label: 'Town market', sign: /\btown\b|\bcastle\b|\bcity\b/, scene: inTown('Town market') },
  { label: 'Town tavern', scene: inTown('Town tavern') },
  { label: 'Bailey', sign: /\bbailey\b|\bvillage\b/, scene: (it) => rollOn(it, 'At a bailey') },
]

function likelyScene(place?: Place): (typeof SCENES)[number] | undefined {
  const signs = place ? folded(`${place.name} ${place.icon} ${place.region}`) : 'bothy'
  return SCENES.find(({ sign }) => sign?.test(signs))
}

export const arrive: Chore<Bind> = {
  id: 'arrive',
  label: 'Arrive',
  icon: 'village',
  phrase: 'arrive',
  isForArrival: true,
  how: {
    *run(table, { watch }, around) {
      const { place } = around
      if (place) yield* title(`Arriving: ${place.name}`)
      const { label, scene } = yield* pick({
        key: 'where',
        label: 'At',
        from: SCENES,
        option: ({ label }) => ({ value: label, label }),
        fallback: likelyScene(place),
        laidOut: true,
      })
      const found = yield* scene({ table, around, isDark: watch >= EVENING })
      table.log({
        kind: 'travel',
        audience: 'gm',
        text: `${place?.name ?? label}: ${uncapitalised(phrased(found))}.`,
        about: place && [{ kind: 'place', id: place.id, name: place.name }],
        button: battleButton(found),
      })
    },
  },
}
