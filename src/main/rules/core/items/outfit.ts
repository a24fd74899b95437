/** Fitting out a sheet from a typed list, with no questions asked and nothing logged. */
import type { CommonSheet } from '../common-sheet'
import { Catalogue } from '../content'
import { addCoins } from '../currency'
import type { Goods } from '../gear'
import type { Item } from '../item'
import { readGear } from './gear-text'
import type { Lexicon } from './gear-text'
import { stow } from './stacks'

/** For the built-in bestiary, which is the same at every table. */
export const bookLexicon = (gear: Lexicon['gear']): Lexicon => ({
  gear,
  catalogue: new Catalogue(gear.items, []),
})

/** Adds an item, made to fit and put to use if nothing else is in its place. */
export function fit({ fitted, equip }: Lexicon['gear'], sheet: CommonSheet, item: Item): Item {
  const stack = stow(sheet.gear, fitted?.(sheet, item) ?? item)
  equip?.(sheet, stack)
  return stack
}

export function fitOut<Sheet extends CommonSheet>(
  lexicon: Lexicon,
  sheet: Sheet,
  text: string,
): Sheet {
  const { gear, coins } = readGear(lexicon, text)
  for (const item of gear) fit(lexicon.gear, sheet, item)
  addCoins(sheet.coins, coins)
  return sheet
}

/** Entries of `resources/` give gear as a typed list, beside the sheet. */
export const outfitted = <Entry extends { gear: string; sheet: CommonSheet }>(
  rules: Lexicon['gear'],
  entries: Entry[],
): Omit<Entry, 'gear'>[] =>
  entries.map(({ gear, ...entry }) => {
    fitOut(bookLexicon(rules), entry.sheet, gear)
    return entry
  })

/** For upgrades from when a sheet held only a thing's name: the book supplies the rest. */
export function fromTheBook(goods: Goods, name: string, own: object = {}): Item {
  const entry = new Catalogue(goods.items, []).named(name) ?? { name, guise: '' }
  return goods.make({ ...entry, ...own })
}

/** Likewise, for what a sheet held as a number. A part of one is rounded up. */
export const countedInTheBook = (goods: Goods, name: string, count = 0): Item[] =>
  count > 0 ? [fromTheBook(goods, name, { count: Math.ceil(count) })] : []
