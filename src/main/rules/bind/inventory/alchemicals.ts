/** Ingredients, Concoctions and Elixirs. Each is of one element, but a plain one serves for any. */
import { capitalised, count, listed } from '@shared/words'
import { choose, objection } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import { take } from '../../core/items/stacks'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import type { Character, Table } from '../model/game'
import type { Item } from '../model/item'
import { ELEMENTS } from '../model/traits'
import type { Element } from '../model/traits'

export type Alchemical = 'Ingredient' | 'Concoction' | 'Elixir'

export const nameOf = (element: Element, kind: Alchemical): string =>
  `${capitalised(element)} ${kind}`

export function askElement(label: string, fallback: Element = ELEMENTS[0]): Procedure<Element> {
  const options = ELEMENTS.map((value) => ({ value, label: capitalised(value) }))
  return choose({ key: 'element', label, options, fallback })
}

const soonest = ({ rotsAt = Number.MAX_SAFE_INTEGER }: Item): number => rotsAt

/** In the order that they are best used. */
export const stacksOf = (gear: Item[], kind: Alchemical, element: Element): Item[] =>
  [nameOf(element, kind), kind].flatMap((wanted) =>
    gear.filter(({ name }) => name === wanted).sort((a, b) => soonest(a) - soonest(b)),
  )

/** Their own pack, and then those of their friends here. */
const packsOf = (table: Table, who: Character): Item[][] =>
  [...new Set([who, ...present(table)])]
    .filter((each) => !areOpposed(who, each))
    .map(({ sheet }) => sheet.gear)

export const hasAtHand = (
  table: Table,
  who: Character,
  kind: Alchemical,
  element: Element,
): boolean => stacksOf(packsOf(table, who).flat(), kind, element).length > 0

/** "4 Fate Ingredients and 1 Water Ingredient". */
export const tallied = (kind: Alchemical, elements: Element[]): string =>
  listed(
    [...Map.groupBy(elements, (element) => element)].map(([element, all]) =>
      count(all.length, nameOf(element, kind)),
    ),
  )

/** Takes one for each element listed. */
export function* useUp(
  table: Table,
  who: Character,
  kind: Alchemical,
  elements: Element[],
): Procedure {
  const packs = packsOf(table, who)
  const lacking: Element[] = []
  for (const element of elements) {
    const [stack] = stacksOf(packs.flat(), kind, element)
    const pack = packs.find((gear) => stack && gear.includes(stack))
    if (stack && pack) take(pack, stack, 1)
    else lacking.push(element)
  }
  if (lacking.length > 0)
    yield* objection(
      table,
      `no-${kind.toLowerCase()}`,
      `${who.name} is short of ${tallied(kind, lacking)}.`,
    )
}
