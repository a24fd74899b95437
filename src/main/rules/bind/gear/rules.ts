import { folded, numeral } from '@shared/words'
import { keyOf } from '../../core/items/stacks'
import type { GearRules } from '../../core/table'
import { setOff } from '../alchemy/talismans'
import { paid } from '../character/codes'
import { gearWeight, load, penalty, WORST_BEARABLE } from '../character/load'
import { hp } from '../character/pools'
import { outfitting } from '../inventory/belongings'
import type { Bind } from '../model/game'
import { bindGoods } from '../model/item'
import { isAnimal } from '../model/sheet'
import { asking, deliver } from './market'

export const gear: GearRules<Bind> = {
  ...outfitting,
  places: { worn: 'worn', arms: 'in the arms', hand: 'in one hand' },
  load(table, who) {
    const drag = penalty(table, who)
    const hindrance = drag < 0 ? `at ${numeral(drag)}` : undefined
    const isTooMuch = isAnimal(who.sheet) && drag < WORST_BEARABLE
    const limit = Math.max(0, hp(who.sheet))
    return { carried: load(who.sheet), limit, hindrance, penalty: drag, isTooMuch }
  },
  weigh: gearWeight,
  limitOf: (table, name) =>
    table
      .content(bindGoods.items)
      .all.find((it) => it.bears && folded(name).split(' ').includes(folded(it.name)))?.bears,
  buttons(_, { id, sheet }, item) {
    if (item.talisman) {
      const answers = { item: keyOf(sheet.gear, item) }
      return [{ label: 'Set off', call: { id: 'use-item', actor: id, answers } }]
    }
    const label = item.place !== 'carried' ? 'Change' : item.armour ? 'Wear' : 'Hold'
    return [{ label, call: { id: 'ready', actor: id, answers: { item: keyOf(sheet.gear, item) } } }]
  },
  asking,
  paid,
  deliver,
  use: setOff,
}
