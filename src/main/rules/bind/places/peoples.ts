/** Dwarves, elves, gnolls, gnomes and fiends. */
import { capitalised, count } from '@shared/words'
import type { MadePlace } from '../../core/made-land'
import type { Procedure } from '../../core/procedure'
import { different, pairsOfThree, rolled, thrown } from './dice'
import { featuresAt, pageOf, regionTables } from './region-tables'
import type { Lair } from './region-tables'

export type Home = Pick<MadePlace, 'name' | 'icon' | 'notes'> & Partial<MadePlace>

export function* rollDwarves(): Procedure<Home> {
  const sums = pairsOfThree(yield* thrown('Dwarves'))
  const features = featuresAt(regionTables().dwarves, sums)
  const people = 100 * (1 + sums.filter((sum) => sum > 8).length)
  const notes = yield* pageOf(`${people} dwarves live here.`, features)
  return { name: `${features.at(-1)?.name} Delve`, icon: 'gold-mine', notes }
}

const BY_A_LOCH = { text: 'A loch', name: 'ailin', ending: '' }

export function* rollElves(hasLoch: boolean): Procedure<Home> {
  const sums = pairsOfThree(yield* thrown('Elves')).toReversed()
  const features = featuresAt(regionTables().elves, sums).map((feature, place) =>
    hasLoch && sums[place] === 7 ? BY_A_LOCH : feature,
  )
  const name = features
    .map((it) => it.name)
    .join('')
    .replace(/([aeiou])\1/g, '$1')
  const notes = yield* pageOf(`${5 * (sums[0] ?? 0)} elves live here.`, features)
  return { name: capitalised(name), icon: 'menhir', notes, isSecret: true }
}

export function* rollGnolls(): Procedure<Home> {
  const people = 5 * (yield* rolled('Gnolls, in fives', '2D6'))
  const features = featuresAt(regionTables().gnolls, pairsOfThree(yield* thrown('Gnolls')))
  const notes = yield* pageOf(`${people} gnolls live here, with as many dogs.`, features)
  return { name: 'Gnoll Camp', icon: 'camping-tent', notes, lodging: 'camp' }
}

export function* rollGnomes(warrens: number): Procedure<Home> {
  const lines: string[] = []
  while (lines.length < warrens) {
    const die = yield* rolled('Warren')
    lines.push(`${20 * die} gnomes, ruled by ${regionTables().gnomeRulers[die - 1]}`)
  }
  const notes = yield* pageOf(`Gnomes live here, in ${count(warrens, 'warren')}.`, lines)
  return { name: 'Gnome Warrens', icon: 'cave-entrance', notes }
}

export function* rollLair({ name, icon, text, features }: Lair): Procedure<Home> {
  const faces = different(yield* thrown(name))
  const notes = yield* pageOf(
    text,
    faces.flatMap((face) => features[face - 1] ?? []),
  )
  return { name, icon, notes, lodging: 'camp', isSecret: true }
}
