import { capitalised } from '@shared/words'
import { objection, pick } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { loadedWith } from '../combat/weapons'
import type { Character, Sheet, Table } from '../model/game'
import { goods } from '../model/tables'

interface Ware {
  name: string
  dollars: number
  give(sheet: Sheet): void
}

export function wares(): Ware[] {
  const { weapons, gear, ammunition } = goods()
  return [
    ...ammunition.map(({ name, amount, dollars }) => ({
      name: `${amount} ${name}`,
      dollars,
      give: (sheet: Sheet) => void (sheet[name] += amount),
    })),
    ...weapons.map((weapon) => ({
      name: weapon.name,
      dollars: weapon.dollars,
      give: (sheet: Sheet) => void sheet.weapons.push(loadedWith(weapon)),
    })),
    ...gear.map(({ name, dollars, pounds }) => ({
      name,
      dollars,
      give: (sheet: Sheet) => void sheet.gear.push({ name, pounds }),
    })),
  ].filter(({ dollars }) => dollars > 0)
}

export const priced = ({ name, dollars }: Ware): { value: string; label: string } => ({
  value: name,
  label: `${capitalised(name)} $${dollars}`,
})

export function* pay(table: Table, name: string, sheet: Sheet, basket: Ware[]): Procedure {
  const bill = basket.reduce((sum, { dollars }) => sum + dollars, 0)
  if (bill > sheet.dollars)
    yield* objection(table, 'too-dear', `That costs $${bill}, and ${name} has $${sheet.dollars}.`)
  sheet.dollars = Math.max(0, Math.round((sheet.dollars - bill) * 100) / 100)
  for (const ware of basket) ware.give(sheet)
}

export function* buy(table: Table, person: Character): Procedure {
  const { name, sheet } = person
  const ware = yield* pick({ key: 'ware', label: 'Buys', from: wares(), option: priced })
  yield* pay(table, name, sheet, [ware])
  const text = `${name} pays $${ware.dollars} (${ware.name}), and has $${sheet.dollars} left.`
  table.log({ kind: 'supplies', audience: 'everyone', text, who: [person] })
}
