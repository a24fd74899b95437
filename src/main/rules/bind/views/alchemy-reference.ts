import type { Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { openlyKnown } from '../../core/items/gear-views'
import { tableBlock, textBlock } from '../../core/view-parts'
import { MISHAP_DESCRIPTORS, MISHAPS, WORKPLACES } from '../alchemy/workbench'
import { entries } from '../bestiary/creatures'
import { DAYS_TO_ROT } from '../inventory/rot'
import { DISEASES } from '../model/diseases'
import type { Table } from '../model/game'
import { bindGoods } from '../model/item'
import { ELEMENTS } from '../model/traits'
import type { Element } from '../model/traits'
import { PLANTS } from '../road/gathering'

function sourcesOf(element: Element): string[] {
  const grown = (where: keyof typeof PLANTS): string =>
    listed(PLANTS[where].flatMap(([name, its]) => (its === element ? name : [])))
  const parts = entries().flatMap(({ name, harvest }) =>
    harvest
      .filter(({ sphere }) => sphere === capitalised(element))
      .map(
        ({ part, onlyWhen }) =>
          `${name.toLowerCase()} ${part}${onlyWhen ? ` (${listed(onlyWhen, 'or')})` : ''}`,
      ),
  )
  return [capitalised(element), listed(parts), grown('above'), grown('below')]
}

export const alchemyReference = (table: Table): Panel[] => [
  {
    title: 'Diseases',
    blocks: [
      tableBlock(
        ['2D6', 'Disease', 'Course', 'Elixir, TN'],
        DISEASES.map(({ name, note, cure, tn }, place) => [
          place + 2,
          name,
          note,
          `${listed(cure.map(capitalised))} ${tn}`,
        ]),
      ),
    ],
  },
  {
    title: 'Ingredients and alchemy',
    blocks: [
      tableBlock(['Element', 'Harvested', 'Above ground', 'Below'], ELEMENTS.map(sourcesOf)),
      textBlock(
        `Days until one rots: ${Object.entries(DAYS_TO_ROT)
          .map(([cycle, dice]) => `${dice} if ${cycle}`)
          .join(
            ', ',
          )}. Underground counts as frigid. A bailey pays 7 sp for one, healers 12, armourers 12 for Earth, and the Paper Guild 8 for Air or 9 for Fire.`,
      ),
      tableBlock(
        ['Making', 'Ingredients', 'Intelligence +'],
        [
          ['Concoction', '1', 'Crafts, TN 10'],
          ['Elixir', '1', 'Cultivation, at the disease’s TN'],
          ['A spell from a recipe', 'Its level, of each element', 'Academics, TN 6 + 3 × level'],
          ['Talisman', 'The same, with 2 Fate and 2 Water', 'The same, and then TN 9'],
        ],
      ),
      textBlock(
        `None is a Resting or Banding Action. ${WORKPLACES.map(({ source, value }) => `${source} ${signed(value)}`).join(', ')}. Failure casts a spell: ${listed(MISHAPS, 'or')} by the Failure Margin, with Descriptors in the order ${listed(MISHAP_DESCRIPTORS)}.`,
      ),
      tableBlock(
        ['Talisman', 'Level', 'Effect'],
        openlyKnown(table, bindGoods.items).flatMap(({ name, talisman, notes }) =>
          talisman ? [[name, talisman.level, notes]] : [],
        ),
      ),
    ],
  },
]
