/** What turns up in a lost city, or anywhere else that the Judge likes. */
import { confirm } from '../../core/ask'
import { addCoins } from '../../core/currency'
import type { Belongings } from '../../core/item'
import { holderAt } from '../../core/items/holders'
import { newItem } from '../../core/items/supplies'
import { lotText, receive } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { battleButton } from '../../core/road/roll-ahead'
import type { Table, TableAction } from '../model/game'
import { bindGoods, SILVER } from '../model/item'
import { rolled } from './dice'

type Find = 'jewel' | 'fine jewel' | 'silver' | 'gold' | 'Talisman' | 'woodspy'

/** By 1D6: what the number gives the first time, and the second. */
export const PRIZES: Find[][][] = [
  [['jewel'], ['Talisman']],
  [['jewel'], ['fine jewel', 'gold']],
  [
    ['jewel', 'jewel'],
    ['fine jewel', 'gold'],
  ],
  [['silver', 'woodspy'], ['fine jewel']],
  [['jewel'], ['Talisman']],
  [['gold'], ['Talisman']],
]

export const HIDING_PLACES = [
  'Under a floor',
  'In a hidden room',
  'In an empty home',
  'In a house that is still whole',
  'In a stone safe (Intelligence + Crafts, TN 7, or 12 to be quiet)',
  'Under some bones',
]

function* addFind(table: Table, lot: Belongings, find: Find): Procedure {
  if (find === 'silver') addCoins(lot.coins, { sp: yield* rolled('Silver', '3D6') })
  else if (find === 'gold') addCoins(lot.coins, { gp: yield* rolled('Gold', '3D6−2') })
  else if (find === 'Talisman') {
    const listed = bindGoods.items.builtIn().filter(({ talisman }) => talisman)
    lot.gear.push(newItem(table, listed[(yield* rolled('Talisman', '1D8')) - 1]?.name ?? find))
  } else if (find !== 'woodspy') {
    const silver =
      find === 'jewel'
        ? yield* rolled('Jewel, in sp', '3D6')
        : 10 * (yield* rolled('Jewel, in gp', '1D6+2'))
    lot.gear.push({ ...newItem(table, 'jewel'), price: silver * SILVER })
  }
}

/** It is laid where play is. Each number gives its first prize, then its second, then nothing. */
export function* turnUp(table: Table, searched: number[], where = 'Here'): Procedure {
  const number = yield* rolled('Prize')
  const finds = PRIZES[number - 1]?.[searched.filter((each) => each === number).length] ?? []
  if (finds.length > 0) searched.push(number)
  const lot: Belongings = { gear: [], coins: {} }
  for (const find of finds) yield* addFind(table, lot, find)
  receive(table, holderAt(table, table.here), lot)
  const foes = finds.includes('woodspy') ? { name: 'Woodspy', count: 1 } : null
  const text = `${where}: ${lotText(table, lot)}.${foes ? ' A woodspy lurks by it.' : ''}`
  table.log({ kind: 'supplies', audience: 'gm', text, button: battleButton({ text, foes }) })
}

export const treasureAction: TableAction = {
  id: 'roll-treasure',
  label: 'Roll treasure',
  place: 'table',
  *run(table) {
    const isRich = yield* confirm({
      key: 'rich',
      label: 'The richer, second prize',
      fallback: false,
    })
    yield* turnUp(table, isRich ? PRIZES.map((_, place) => place + 1) : [])
  },
}
