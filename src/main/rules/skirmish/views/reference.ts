import type { Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { openlyKnown } from '../../core/items/gear-views'
import { tablePanel } from '../../core/view-parts'
import { SURE_HIT, SURE_MISS } from '../combat/blow'
import {
  DEFEND_DODGE,
  DRAUGHT_DICE,
  kit,
  SIZES,
  slotLetters,
  SLOTS,
  SPELL_ACCURACY,
  SPELL_RANGE_M,
  spells,
  wordSpell,
} from '../model/catalogue'
import type { Lesson } from '../model/catalogue'
import type { Table } from '../model/game'
import { ALL_PROGRESSIONS, weightOf, xpToEnd } from '../model/progressions'
import type { Vector } from '../model/progressions'

const learning = ({ cost, needs }: Pick<Lesson, 'cost' | 'needs'>): (string | number)[] => [
  cost,
  listed(needs, 'or'),
]
const inOrder = (vector: Vector): number[] => ALL_PROGRESSIONS.map((each) => vector[each])
const HEADINGS = ['HP', 'Accuracy', 'Mana', 'Weapon', 'Armour', 'Spell', 'Dodge']

export const reference = (table: Table): Panel[] => [
  tablePanel(
    'A round',
    ['Step', 'Rule'],
    [
      ['Declare', 'One action each, unseen by the others'],
      ['Time order', 'd10, plus weapon speed for an Attack. Highest first; ties act together.'],
      ['Discard', 'Whatever death, distance, a wall or want of gear or mana has ruled out'],
      [
        'Attack',
        `d100: a hit up to accuracy less dodge, and dodged up to accuracy. 1–${SURE_HIT} always hits; ${SURE_MISS}–100 always misses.`,
      ],
      ['Damage', 'Less the absorbed percent, less armour, but at least 1. Death comes at 0 HP.'],
      ['Defend', `${signed(DEFEND_DODGE)} dodge for the whole round`],
      [
        'Cast',
        `Range ${SPELL_RANGE_M} m. Damage spells have ${signed(SPELL_ACCURACY)} accuracy and ignore armour.`,
      ],
      ['Use item', `A healing draught restores ${DRAUGHT_DICE} HP`],
    ],
  ),
  tablePanel(
    'Sizes',
    ['Size', 'Narrowest gap'],
    Object.values(SIZES).map(({ label, gap }) => [label, `${gap} m`]),
  ),
  tablePanel(
    'Weapons (house)',
    ['Weapon', 'Accuracy', 'Damage', 'Speed', 'Slots', 'Reach', 'Points', 'Needs'],
    openlyKnown(table, kit.items).flatMap(({ weapon, ...each }) =>
      weapon
        ? [
            [
              capitalised(each.name),
              signed(weapon.accuracy),
              weapon.damage,
              signed(weapon.speed),
              slotLetters({ ...each, weapon }),
              `${weapon.reach} m`,
              ...learning(each),
            ],
          ]
        : [],
    ),
  ),
  tablePanel(
    'Armour (house)',
    ['Armour', 'Dodge', 'Absorbs', 'Slots', 'Points', 'Needs'],
    openlyKnown(table, kit.items).flatMap(({ armour, ...each }) =>
      armour
        ? [
            [
              capitalised(each.name),
              signed(armour.dodge),
              armour.absorbs,
              slotLetters({ ...each, armour }),
              ...learning(each),
            ],
          ]
        : [],
    ),
  ),
  tablePanel(
    'Spells (house)',
    ['Spell', 'Mana', 'Effect', 'Points', 'Needs'],
    table
      .content(spells)
      .all.map((each) => [capitalised(each.name), each.mana, wordSpell(each), ...learning(each)]),
  ),
  tablePanel(
    'Classes',
    ['Class', ...HEADINGS, 'Weight (X)', 'XP for level 2'],
    table.memory.classes.map(({ name, gains }) => [
      name,
      `d${gains.hp}`,
      ...inOrder(gains).slice(1),
      weightOf(gains),
      xpToEnd(gains, 1),
    ]),
  ),
  tablePanel(
    'Species',
    ['Species', ...HEADINGS, 'Move'],
    table.memory.species.map(({ name, factors, movement }) => [
      name,
      ...inOrder(factors),
      `${movement} m`,
    ]),
  ),
  tablePanel('Wear slots', ['Letter', 'Place'], Object.entries(SLOTS)),
]
