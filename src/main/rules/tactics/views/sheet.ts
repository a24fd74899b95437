/** The lists of weapons, armour and spells on a figure's sheet. */
import type { ListItem, Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, count } from '@shared/words'
import { armNamed, armourTerms, carried, levelTerms, spellsOf, unarmed } from '../character/numbers'
import type { Character, Table } from '../model/game'
import type { Weapon } from '../model/gear'
import { wordWeapon } from './figure'

function weaponItem({ id, sheet }: Character, weapon: Weapon): ListItem {
  const arm = armNamed(sheet, weapon.name)
  const isStowed = arm && sheet.readied !== arm.name
  const place = arm?.dropped ? ' (on the ground)' : arm && !isStowed ? ' (in hand)' : ''
  const call = { id: 'ready', actor: id, answers: { weapon: weapon.name } }
  return {
    text: capitalised(weapon.name) + place,
    detail: `${weapon.skill} ${total(levelTerms(sheet, weapon.skill))}, ${wordWeapon(weapon)}`,
    icon: weapon.icon,
    buttons: isStowed ? [{ label: 'Ready', call, instant: true }] : [],
  }
}

export function sheetPanels(_: Table, figure: Character): Panel[] {
  const weapons = [...carried(figure.sheet), unarmed(figure.sheet)].map((each) =>
    weaponItem(figure, each),
  )
  const spells = spellsOf(figure.sheet).map(({ name, summary, turns }) => ({
    text: name,
    detail: `${capitalised(summary)}; ${turns ? `${count(turns, 'turn')} to charge` : 'cast at once'}`,
    icon: 'magic-swirl',
  }))
  const armour = armourTerms(figure.sheet).map(({ source, value }) => ({
    text: source,
    detail: `Stops ${value} of each blow`,
    icon: 'checked-shield',
  }))
  const panel = (title: string, items: ListItem[]): Panel[] =>
    items.length > 0 ? [{ title, blocks: [{ kind: 'list', items }] }] : []
  return [...panel('Weapons', weapons), ...panel('Armour', armour), ...panel('Spells', spells)]
}
