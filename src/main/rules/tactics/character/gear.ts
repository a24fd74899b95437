import { CARRIED } from '../../core/item'
import { askItem } from '../../core/items/questions'
import { keyOf } from '../../core/items/stacks'
import type { MenuItem } from '../../core/menu'
import type { GearRules } from '../../core/table'
import type { Table, Tactics } from '../model/game'
import { outfitting, wornArmour } from './numbers'
import { report } from './report'

export const wear: MenuItem<Table> = {
  id: 'wear',
  label: 'Put on or take off armour',
  hint: 'One suit is worn at a time.',
  needs: 'life',
  appliesTo: (_, { sheet }) => sheet.gear.some(({ armour }) => armour),
  *run(table, figure) {
    const { name, sheet } = figure
    const suits = sheet.gear.filter(({ armour }) => armour)
    const suit = yield* askItem(table, sheet.gear, `${name} has no armour.`, suits)
    const old = wornArmour(sheet)
    if (old) old.place = CARRIED
    if (old !== suit) suit.place = 'worn'
    report(table, [figure], `${name} ${old === suit ? 'takes off' : 'puts on'} the ${suit.name}.`)
  },
}

export const gear: GearRules<Tactics> = {
  ...outfitting,
  places: { hand: 'in hand', worn: 'worn', dropped: 'on the ground' },
  buttons(_, { id: actor, sheet }, stack) {
    const key = keyOf(sheet.gear, stack)
    if (stack.weapon && stack.place !== 'hand')
      return [
        { label: 'Ready', call: { id: 'ready', actor, answers: { weapon: key } }, instant: true },
      ]
    const label = stack.place === 'worn' ? 'Take off' : 'Wear'
    return stack.armour
      ? [{ label, call: { id: 'wear', actor, answers: { item: key } }, instant: true }]
      : []
  },
}
