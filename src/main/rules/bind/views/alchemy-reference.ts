import type { Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { openlyKnown } from '../../core/items/gear-views'
import { tableBlock, textBlock } from '../../core/view-parts'
import { MISHAP_DESCRIPTORS, MISHAPS } from '../alchemy/mishaps'
import { WORKPLACES } from '../alchemy/workbench'
import { entries } from '../bestiary/creatures'
import { DAYS_TO_ROT } from '../inventory/rot'
import { DISEASES } from '../model/diseases'
import type { Table } from '../model/game'
import { bindGoods } from '../model/item'
import { ELEMENTS } from '../model/traits'
import type { Element } from '../model/traits'
import { PLANTS } from '../road/gathering'

const ARTEFACTS = [
  [
    'Floating Discus',
    2,
    '2, 0, 3',
    'Earth, Fire and Water 2, Vigilance 2, Migrating Butterfly',
    'Cart its holder’s goods downhill',
  ],
  ['Little Vial Pendant', 0, '0, 0, 3', 'Earth and Water 2, Caving 3, Atrophy', 'Shrink goblins'],
  ['Striker', 1, '2, 2, −1', 'Fire 3, Survival 1, Party Kill', 'Light a forest, and put it out'],
]

const HERBAL = Object.entries({
  Bedleaves: 'A sleeper of Weight 18 or less sheds 1 more EP.',
  'Mage oak':
    'Gives 3 MP an Interval, and echoes spells. Dexterity + Survival, TN 10 grinds a dust that gives all in an Area 3 MP. Failure kills the tree and drains the Area.',
  Downroot: 'Heals 2 HP overnight, and leaves every Attribute at −1 for 3 days.',
  Uproot:
    'Strength +1 for an Interval. Then roll 1D3 each Interval: 1 ends it, and otherwise it stays for 1 HP.',
  'Dirge fruit':
    'After 1D6 Intervals, −1 to hear, and 1 worse each Interval. No sleep at −3, and deaf at −6. An Air Ingredient and Strength + Medicine, TN 10 cure it.',
  'Slowburn ivy': 'In Sylfs it fouls rivers: 1D6 EP, 1D6 Intervals after drinking.',
  Seekmist: 'Intelligence + Medicine, TN 12 makes a poison that gives Guardbane.',
  Eyepact:
    'From 4 + Speed Intervals until twice that, a candle is enough to see by. Torchlight is −2, shade blinds for 1 EP, and sun for 2.',
  'Dreameater moss':
    'Sleepers share a dream. Wits + Empathy finds someone and Wits + Deceit wakes, at TN 7 + 1D6, which moves by 1D6−3 each Interval.',
  Screechmoss: 'Screams underfoot.',
  'Bone candle': 'Flashes when touched.',
  Liskshine: 'Grows where a basilisk lives.',
})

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
      textBlock(
        'To cast together, each must be able to cast the spell, and each pays for it. Their bonuses band, and its potency stays the same. A spell that does work gives an Interval of it for each MP. A ritual that is broken off loses its first Concoction, and turns its MP on the caster.',
      ),
      textBlock(
        'A Talisman that lies unused for long enough wakes as an Artefact: a mind with no body, 3 MP for each level of a Sphere, and one obsession.',
      ),
      tableBlock(['Artefact', 'Weight', 'Int, Wits, Cha', 'Knows', 'Wants to'], ARTEFACTS),
    ],
  },
  {
    title: 'Plants and bad air',
    blocks: [
      tableBlock(['Plant', 'Does'], HERBAL),
      textBlock(
        'In a deep, narrow or crowded cave, every TN secretly rises by 1 each Interval, or by 2 with a flame. People see what their players guess at, and at +4 the flames die. Those numbers are ours.',
      ),
    ],
  },
]
