import { listed } from '@shared/words'
import { stow } from '../inventory/belongings'
import { addCoins, coinCount, coinsText } from '../inventory/coins'
import type { Character, Table } from '../model/game'
import { itemName } from '../model/item'
import type { Item } from '../model/item'
import { namesOf } from '../prompts/people'

export const hasLoot = ({ sheet }: Character): boolean =>
  sheet.gear.length + coinCount(sheet.coins) > 0

/** Lays the gear and coins of the fallen on the ground, for the troupe to pick over. */
export function loot(table: Table, fallen: Character[]): void {
  const found: Item[] = []
  const coins = { cp: 0, sp: 0, gp: 0 }
  for (const { sheet } of fallen) {
    for (const item of sheet.gear) stow(found, item)
    addCoins(coins, sheet.coins)
    sheet.gear = []
    sheet.coins = { cp: 0, sp: 0, gp: 0 }
  }
  for (const item of found) stow(table.memory.ground, item)
  addCoins(table.memory.groundCoins, coins)
  const things = found.map((item) => itemName(item, item.count))
  if (coinCount(coins) > 0) things.push(coinsText(coins))
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `Found on ${namesOf(fallen)}: ${listed(things)}.`,
    who: fallen,
  })
}
