/** A lost city remembers who lives there, who has been roused and what has been found. */
import { refuse } from '@shared/refusal'
import { count, folded, listed } from '@shared/words'
import { askText, roll, say, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { battleButton } from '../../core/road/roll-ahead'
import type { Timer } from '../../core/timer'
import type { City, Table, TableAction } from '../model/game'
import { different, rolled, thrown } from './dice'

type Dweller = City['dwellers'][number]

/** By the faces of 3D6. Griffins nest two to a tower. */
export const CITY_DWELLERS = [
  { creature: 'Sun guard', dice: '1D6+4', text: 'a seeker with # sun guards' },
  { creature: 'Ooze', dice: '1D6', text: 'oozes (#)' },
  { creature: 'Raknid', dice: '1D6+8', text: '# raknids' },
  { creature: 'Griffin', text: '# griffins' },
  { creature: 'Woodspy', dice: '1D6+4', text: '# woodspies' },
  { creature: 'Demilich', dice: '1D3+1', text: '# demiliches' },
]

export const cityNow = ({ memory }: Table): City | undefined =>
  memory.cities.find(({ name }) => name === memory.city)

export const theCity = (table: Table): City =>
  cityNow(table) ?? refuse('The troupe is in no lost city.')

function* rollCity(name: string): Procedure<City> {
  const faces = different(yield* thrown('Dwellers'))
  const towers = different(yield* thrown('Towers', 4)).length
  const dwellers: Dweller[] = []
  for (const { creature, dice, text } of faces.flatMap((face) => CITY_DWELLERS[face - 1] ?? [])) {
    const number = dice ? yield* rolled(creature, dice) : 2 * towers
    const foes = { name: creature, count: number }
    dwellers.push({ text: text.replace('#', `${number}`), foes, isRoused: false })
  }
  const servants = `${yield* rolled('Servants', '2D6+8')} servants of the fiend`
  for (const text of [servants, 'the fiend']) dwellers.push({ text, foes: null, isRoused: false })
  return { name, towers, dwellers, searched: [], hasView: false, nextAt: null }
}

export const stillQuiet = ({ dwellers }: City): Dweller[] => dwellers.filter((it) => !it.isRoused)

export function* rouse(table: Table, city: City, dweller: Dweller | undefined): Procedure {
  if (dweller) dweller.isRoused = true
  const text = dweller
    ? `Roused in ${city.name}: ${dweller.text}.`
    : `Nothing stirs in ${city.name}.`
  yield* say(text, 'warn')
  table.log({
    kind: 'travel',
    audience: 'gm',
    text,
    tone: 'warn',
    button: dweller && battleButton(dweller),
  })
}

export const enterCity: TableAction = {
  id: 'lost-city',
  label: 'Lost city',
  place: 'table',
  *run(table) {
    const { memory } = table
    const suggestions = memory.cities.map(({ name }) => name)
    const name = yield* askText({
      key: 'name',
      label: 'Called',
      suggestions,
      fallback: memory.city ?? 'Lost City',
    })
    yield* title(`Enter ${name}`)
    const known = memory.cities.find((city) => folded(city.name) === folded(name))
    const city = known ?? (yield* rollCity(name))
    if (!known) memory.cities.push(city)
    memory.city = city.name
    const left =
      listed(stillQuiet(city).map(({ text }) => text)) || 'nobody who has not been roused'
    const text = `${city.name} has ${count(city.towers, 'tower')}, and holds ${left}.`
    table.log({ kind: 'travel', audience: 'gm', text })
  },
}

/** A fight brings the next dwellers every 1D6 rounds. */
export const cityTimer: Timer<Table> = {
  *elapse(table, { from, to }) {
    const city = cityNow(table)
    if (!city) return
    if (!table.fight || stillQuiet(city).length === 0) return void (city.nextAt = null)
    const round = table.ruleset.roundSeconds(table)
    if (city.nextAt === null || table.fight.round <= 2) {
      const asked = { key: 'city-rounds', label: 'Rounds until more come', dice: '1D6', gm: true }
      city.nextAt = from + round * (yield* roll({ ...asked, selfRolled: true, tucked: true })).total
    }
    if (to < city.nextAt) return
    city.nextAt = null
    yield* rouse(table, city, stillQuiet(city)[0])
  },
}
