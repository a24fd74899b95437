import { askNumber, choose, pick } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { creatures } from '../bestiary/creatures'
import { record, watchPenalty } from '../character/narrate'
import { combatRating } from '../character/numbers'
import { take } from '../inventory/belongings'
import { wares } from '../inventory/catalogue'
import { addCoins, inSilver, priceText, WORTH } from '../inventory/coins'
import type { Character, Table } from '../model/game'
import { itemName } from '../model/item'
import { isAnimal, sheetSchema } from '../model/sheet'
import type { MenuItem } from '../prompts/menu'
import { askCount, askItem, weighUp } from './handling'

/** Asks the price, and pays it for whatever `handOver` parts with. */
function* bargain(
  table: Table,
  who: Character,
  { goods, offer, handOver }: { goods: string; offer: number; handOver?: () => void },
): Procedure {
  const price = yield* askNumber({
    key: 'price',
    label: 'Copper in all',
    min: 0,
    max: 1_000_000,
    fallback: Math.min(1_000_000, Math.floor(offer)),
  })
  const [compare, penaltyChange] = [weighUp(table, [who]), watchPenalty(table, who)]
  handOver?.()
  addCoins(who.sheet.coins, inSilver(price))
  yield* compare()
  const text = `${who.name} gets ${priceText(price)} for: ${goods}.${penaltyChange()}`
  record(table, 'supplies', who, text)
}

function listPrice(name: string): number {
  const listed = name.endsWith(' Ingredient') ? 'Ingredient' : name
  const { town, bailey } = wares().find((ware) => ware.name === listed)?.price ?? {}
  return Math.min(town ?? bailey ?? 0, bailey ?? Infinity)
}

const sell: MenuItem = {
  id: 'sell',
  label: 'Sell',
  hint: 'For half the list price, unless you name another.',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const item = yield* askItem(who.sheet.gear, `${who.name} has nothing to sell.`)
    const count = yield* askCount(item, 1)
    yield* bargain(table, who, {
      goods: itemName(item, count),
      offer: (count * listPrice(item.name)) / 2,
      handOver: () => take(who.sheet.gear, item.name, count),
    })
  },
}

/** Each with the silver that it fetches for a point of CR. */
const STATES = [
  { value: 'alive', label: 'Alive', hint: 'Its CR in silver.', share: 1 },
  { value: 'dressed', label: 'Well dressed', hint: 'Half its CR.', share: 1 / 2 },
  { value: 'glut', label: 'To a stocked butcher', hint: 'A quarter of its CR.', share: 1 / 4 },
] as const

const sellBeast: MenuItem = {
  id: 'sell-beast',
  label: 'Sell a beast',
  hint: 'A monster taken alive, or its body, priced by its CR.',
  *run(table, who) {
    const beast = yield* pick({
      key: 'beast',
      label: 'Which',
      from: creatures()
        .map(({ name, sheet }) => ({ name, sheet: sheetSchema.parse(sheet) }))
        .filter(({ sheet }) => isAnimal(sheet) && !sheet.swarm),
      option: ({ name, sheet }) => ({
        value: name,
        label: name,
        hint: `CR ${combatRating(sheet)}`,
      }),
      none: 'The bestiary has no beasts.',
    })
    const state = yield* choose({
      key: 'state',
      label: 'Sold',
      options: STATES,
      fallback: 'dressed',
    })
    const share = STATES.find(({ value }) => value === state)?.share ?? 1
    yield* bargain(table, who, {
      goods: beast.name.toLowerCase(),
      offer: Math.max(0, combatRating(beast.sheet)) * share * WORTH.sp,
    })
  },
}

export const selling = [sell, sellBeast]
