/** Looking for Ingredients that grow. The books name the plants, and the search is our own. */
import { cellKey } from '@shared/geometry/grid'
import { confirm, objection, roll } from '../../core/ask'
import { holderOf } from '../../core/items/holders'
import { dealing, lotOf, lotText, receive, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import type { Chore, Outing } from '../../core/travel'
import { check } from '../checks/check'
import { nameOf } from '../inventory/alchemicals'
import { newThing } from '../inventory/belongings'
import { rollRot } from '../inventory/rot'
import { seasonOf } from '../model/clock'
import type { Bind, Character, Table } from '../model/game'
import type { Item } from '../model/item'
import type { Element } from '../model/traits'
import { takeAnInterval } from '../prompts/work'
import { UNDERGROUND } from './habits'
import { foragingTerms, volunteer } from './woodcraft'

type Plant = [name: string, element: Element]

export const PLANTS: Record<'above' | 'below', Plant[]> = {
  above: [
    ['bedshrooms', 'air'],
    ['seekmist', 'air'],
    ['marching mushrooms', 'earth'],
    ['liskshine', 'earth'],
    ['bedleaves', 'fire'],
    ['trapped bluepins', 'fate'],
  ],
  below: [
    ['screechmoss', 'air'],
    ['glowshrooms', 'fire'],
    ['bone candle', 'water'],
  ],
}

function* find(table: Table, who: Character, isUnderground: boolean): Procedure {
  const plants = PLANTS[isUnderground ? 'below' : 'above']
  const { total } = yield* roll({
    key: 'plant',
    label: 'What',
    dice: `1D${plants.length}`,
    gm: true,
  })
  const [plant, element] = plants[total - 1] as Plant
  const rotsAt = yield* rollRot(table, { isUnderground })
  const item: Item = { ...newThing(table, nameOf(element, 'Ingredient')), rotsAt }
  yield* dealing(table, [holderOf(who)], function* () {
    receive(table, holderOf(who), lotOf(item))
    const text = `${who.name} finds ${plant}: ${lotText(table, lotOf(item))}.`
    return { text, tallies: talliesOf(table, 'gained', lotOf(item), who) }
  })
}

function* gatherIngredients(table: Table, outing: Outing<Bind>): Procedure {
  const below = { key: 'underground', label: 'Underground' }
  const isUnderground = yield* confirm({ ...below, fallback: outing.habits.includes(UNDERGROUND) })
  const pair = { attribute: 'wits', skill: isUnderground ? 'caving' : 'survival' } as const
  const who = yield* volunteer(table, outing, 'Who', pair)
  const { at, isAdrift } = outing.group
  const spot = `${at && !isAdrift ? cellKey(at) : table.here.id} ${isUnderground}`
  const { gathered } = seasonOf(table)
  if (gathered.includes(spot))
    yield* objection(table, 'picked-clean', 'This place has given all that it will this cycle.')
  const extra = isUnderground ? [] : foragingTerms(table, outing)
  const { outcome } = yield* check(table, who, { name: 'Gathering', ...pair, tn: 12, extra })
  if (outcome === 'prize') {
    gathered.push(spot)
    yield* find(table, who, isUnderground)
  }
  yield* takeAnInterval(table)
}

export const gather: Chore<Bind> = {
  id: 'gather',
  label: 'Ingredients',
  icon: 'herbs-bundle',
  phrase: 'gather ingredients',
  how: { run: gatherIngredients },
}
