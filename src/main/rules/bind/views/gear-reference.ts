import type { Panel } from '@shared/blocks'
import { capitalised, signed } from '@shared/words'
import { priceText } from '../../core/currency'
import type { Shop } from '../../core/gear'
import { weightText } from '../../core/item'
import { openlyKnown } from '../../core/items/gear-views'
import { waresOf } from '../../core/items/shopping'
import { tableBlock, textBlock } from '../../core/view-parts'
import { COVER } from '../combat/missiles'
import { damageDice } from '../model/damage-dice'
import type { Table } from '../model/game'
import { apCost, bindGoods, currency } from '../model/item'

export function gearReference(table: Table): Panel[] {
  const all = openlyKnown(table, bindGoods.items)
  const weapons = all.flatMap((ware) =>
    ware.weapon
      ? [
          [
            capitalised(ware.name),
            signed(ware.weapon.attack),
            signed(ware.weapon.damage),
            weightText(ware.weight),
            apCost(ware),
          ],
        ]
      : [],
  )
  const missiles = all.flatMap(({ name, missile, weight }) =>
    missile
      ? [
          [
            capitalised(name),
            signed(missile.attack),
            damageDice(missile.damage),
            weightText(weight),
            missile.ap,
          ],
        ]
      : [],
  )
  const armours = all.flatMap(({ name, armour, weight }) =>
    armour ? [[capitalised(name), armour.dr, armour.covering, weight]] : [],
  )
  const markets = bindGoods.shops
    .builtIn()
    .map(({ name }) => table.content(bindGoods.shops).get(name))
  const sold = Map.groupBy(
    markets.flatMap((shop) => waresOf(table, shop)),
    ({ entry }) => entry.name,
  )
  const priceIn = (market: Shop, name: string): string => {
    const ware = sold.get(name)?.find(({ shop }) => shop === market)
    return ware ? priceText(currency, ware.price) : '–'
  }
  const onSale = all.filter(({ name }) => sold.has(name))
  const prices = [...Map.groupBy(onSale, ({ group }) => group || 'Other')].map(([group, members]) =>
    tableBlock(
      ['', ...markets.map(({ name }) => name)],
      members.map(({ name }) => [
        capitalised(name),
        ...markets.map((market) => priceIn(market, name)),
      ]),
      group,
    ),
  )
  return [
    {
      title: 'Weight',
      blocks: [
        textBlock(
          'Gear, EP and natural features fill HP slots. Each time they fill all the current HP, every Attribute takes −1. A body weighs three times its maximum HP. Holding more than half one’s HP costs 1 AP a round, and more than a quarter in one hand costs another.',
        ),
      ],
    },
    {
      title: 'Weapons',
      blocks: [tableBlock(['Weapon', 'Attack', 'Damage', 'Weight', 'AP'], weapons)],
    },
    {
      title: 'Missiles and armour',
      blocks: [
        tableBlock(['Missile', 'Attack', 'Damage', 'Weight', 'AP'], missiles),
        textBlock(
          `TN 7, +1 for every 5 steps. Cover: ${COVER.slice(1)
            .map(({ label }) => label.toLowerCase())
            .join(', ')}.`,
        ),
        tableBlock(['Armour', 'DR', 'Covering', 'Weight'], armours),
      ],
    },
    {
      title: 'Prices',
      blocks: [
        textBlock(
          '100 cp make 1 sp, and 10 sp make 1 gp. A live monster sells for its CR in sp, and a well-dressed carcass for half that.',
        ),
        ...prices,
      ],
    },
  ]
}
