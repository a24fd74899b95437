import type { Panel } from '@shared/blocks'
import { capitalised, signed } from '@shared/words'
import { tableBlock, textBlock } from '../../core/view-parts'
import { apCost } from '../character/numbers'
import { COVER } from '../combat/missiles'
import { damageDice } from '../health/damage-dice'
import { wares } from '../inventory/catalogue'
import { priceText } from '../inventory/coins'
import { weightText } from '../model/item'

export function gearReference(): Panel[] {
  const all = wares()
  const price = (copper?: number): string => (copper ? priceText(copper) : '–')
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
  const sold = all.filter(({ price: { bailey, town } }) => bailey ?? town)
  const prices = [...Map.groupBy(sold, ({ group }) => group)].map(([group, members]) =>
    tableBlock(
      ['', 'Bailey', 'Town'],
      members.map((ware) => [
        capitalised(ware.name),
        price(ware.price.bailey),
        price(ware.price.town),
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
