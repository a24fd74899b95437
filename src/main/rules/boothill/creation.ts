import { capitalised, count } from '@shared/words'
import { askNumber, choose, objection, rollTogether, sayWhatIsLeft, title } from '../core/ask'
import { askName } from '../core/ask-name'
import { DOLLARS, priceText } from '../core/currency'
import { changeCount, RATION } from '../core/items/supplies'
import type { Procedure } from '../core/procedure'
import { STARTING_RATIONS } from '../core/starting-rations'
import { baseStrength, setBase } from './character/strength'
import { askBase } from './downtime/doctoring'
import { sheetSchema } from './model/game'
import type { Sheet, Table } from './model/game'
import { AMMUNITION, outfitting } from './model/goods'
import { abilities, lookUp } from './model/tables'

const STARTING_CENTS = 150_00

export const SCORES = [
  { key: 'strength', label: 'Strength' },
  { key: 'speed', label: 'Speed' },
  { key: 'gun', label: 'Gun accuracy' },
  { key: 'throwing', label: 'Throwing accuracy' },
  { key: 'bravery', label: 'Bravery' },
] as const

/** A player's poor rolls are helped up, in everything but experience. */
function* rollSheet(name: string, isPlayer: boolean): Procedure<Sheet> {
  const dice = [
    ...SCORES.map(({ key, label }) => ({ key, label, dice: 'd100' })),
    { key: 'experience', label: 'Experience', dice: 'd100' },
    { key: 'age', label: 'Age', dice: '3d10', terms: [{ source: 'Youngest', value: 12 }] },
  ]
  const rolls = yield* rollTogether(
    dice.map((each) => ({ ...each, row: 'Rolls', by: name, gm: !isPlayer })),
  )
  const totals = rolls.map(({ total }) => total)
  const [experience = 1, age] = totals.slice(SCORES.length)
  const scores = SCORES.map(({ key }, place) => {
    const rolled = totals[place] ?? 1
    return [key, rolled + (isPlayer ? lookUp(abilities().playerBonus, rolled) : 0)]
  })
  const gunfights = lookUp(abilities().gunfights, experience)
  return sheetSchema.parse({ scores: Object.fromEntries(scores), gunfights, age })
}

function* typeSheet(table: Table, isPlayer: boolean): Procedure<Sheet> {
  const sheet = sheetSchema.parse({})
  const base = yield* askBase(table, isPlayer, baseStrength(sheet))
  // No score has been rolled, so even the usual base takes the middle of its band.
  sheet.scores.strength = 1
  setBase(sheet, base)
  for (const { key, label } of SCORES.slice(1)) {
    sheet.scores[key] = yield* askNumber({
      key,
      label: `${label} score`,
      min: 1,
      max: 100,
      fallback: 50,
    })
  }
  sheet.gunfights = yield* askNumber({
    key: 'gunfights',
    label: 'Gunfights',
    min: 0,
    max: 999,
    fallback: 0,
  })
  sheet.age = yield* askNumber({ key: 'age', label: 'Age', min: 1, max: 120, fallback: sheet.age })
  return sheet
}

/** A first weapon comes with a box of whatever it fires. */
function* outfit(table: Table, name: string, sheet: Sheet): Procedure {
  const catalogue = table.content(outfitting.items)
  const arms = catalogue.all.filter(({ weapon, price, guise }) => weapon && price && !guise)
  const options = arms.map(({ name, price = 0 }) => ({
    value: name,
    label: `${capitalised(name)} ${priceText(DOLLARS, price)}`,
  }))
  const chosen = yield* choose({
    key: 'weapon',
    label: `Weapon, out of ${priceText(DOLLARS, STARTING_CENTS)}`,
    options: [...options, { value: 'none', label: 'None' }],
    fallback: 'single action',
  })
  const gun = arms.find((each) => each.name === chosen)
  const box = gun?.weapon?.ammunition && catalogue.get(AMMUNITION[gun.weapon.ammunition])
  const basket = [gun, box].flatMap((entry) => (entry ? outfitting.make(entry, entry.lot) : []))
  const bill = basket.reduce((sum, { price = 0, count }) => sum + price * count, 0)
  if (bill > STARTING_CENTS) yield* objection(table, 'too-dear', `That is more than ${name} has.`)
  sheet.gear = basket
  sheet.coins.cents = Math.max(0, STARTING_CENTS - bill)
  yield* sayWhatIsLeft(`${priceText(DOLLARS, sheet.coins.cents)} unspent.`, sheet.coins.cents)
  changeCount(table, sheet, RATION, STARTING_RATIONS)
}

export function* createCharacter(table: Table, role: 'player' | 'bystander'): Procedure {
  const name = yield* askName()
  yield* title(`Create ${name}`)
  const isPlayer = role === 'player'
  const method = yield* choose({
    key: 'method',
    label: 'Abilities',
    options: [
      { value: 'dice', label: 'By dice' },
      { value: 'hand', label: 'By hand' },
    ],
    fallback: 'dice',
  })
  const sheet = yield* method === 'dice' ? rollSheet(name, isPlayer) : typeSheet(table, isPlayer)
  yield* outfit(table, name, sheet)
  const person = table.add({ name, role, icon: 'western-hat', sheet })
  const past = sheet.gunfights > 0 ? count(sheet.gunfights, 'gunfight') : 'no gunfights'
  table.log({
    kind: 'character',
    text: `${name} rides in: aged ${sheet.age}, strength ${baseStrength(sheet)}, with ${past} behind them.`,
    detail: `${SCORES.map(({ key, label }) => `${label} ${sheet.scores[key]}`).join(', ')}.`,
    audience: isPlayer ? 'everyone' : 'gm',
    who: [person],
  })
}
