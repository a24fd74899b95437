import type { Block, ListItem, Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { SURE_HIT, SURE_MISS } from '../blow'
import { SIZES } from '../game'
import type { SkirmishTable } from '../game'
import { DEFEND_DODGE, DRAUGHT_DICE, lore, SLOTS, SPELL_ACCURACY, SPELL_RANGE_M } from '../lore'
import type { Lesson } from '../lore'
import { wordSpell } from '../spells'
import { ALL_PROGRESSIONS, PROGRESSIONS, weightOf, xpToEnd } from '../vectors'
import type { Vector } from '../vectors'
import { xpChart } from '../workshop'

const panel = (title: string, columns: string[], rows: (string | number)[][]): Panel => ({
  title,
  blocks: [{ kind: 'table', columns, rows: rows.map((row) => row.map(String)) }],
})

const learning = ({ cost, needs }: Lesson): (string | number)[] => [cost, listed(needs, 'or')]
const inOrder = (vector: Vector): number[] => ALL_PROGRESSIONS.map((each) => vector[each])
const HEADINGS = ['HP', 'Accuracy', 'Mana', 'Weapon', 'Armour', 'Spell', 'Dodge']

export const reference = ({ memory }: SkirmishTable): Panel[] => [
  panel(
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
  panel(
    'Sizes',
    ['Size', 'Narrowest gap'],
    Object.values(SIZES).map(({ label, gap }) => [label, `${gap} m`]),
  ),
  panel(
    'Weapons (house)',
    ['Weapon', 'Accuracy', 'Damage', 'Speed', 'Slots', 'Reach', 'Points', 'Needs'],
    lore().weapon.map((each) => [
      capitalised(each.name),
      signed(each.accuracy),
      each.damage,
      signed(each.speed),
      each.slots,
      `${each.reach} m`,
      ...learning(each),
    ]),
  ),
  panel(
    'Armour (house)',
    ['Armour', 'Dodge', 'Absorbs', 'Slots', 'Points', 'Needs'],
    lore().armour.map((each) => [
      capitalised(each.name),
      signed(each.dodge),
      each.absorbs,
      each.slots,
      ...learning(each),
    ]),
  ),
  panel(
    'Spells (house)',
    ['Spell', 'Mana', 'Effect', 'Points', 'Needs'],
    lore().spell.map((each) => [
      capitalised(each.name),
      each.mana,
      wordSpell(each),
      ...learning(each),
    ]),
  ),
  panel(
    'Classes',
    ['Class', ...HEADINGS, 'X', 'Level 2'],
    memory.classes.map(({ name, gains }) => [
      name,
      `d${gains.hp}`,
      ...inOrder(gains).slice(1),
      weightOf(gains),
      xpToEnd(gains, 1),
    ]),
  ),
  panel(
    'Species',
    ['Species', ...HEADINGS, 'Move'],
    memory.species.map(({ name, factors, movement }) => [
      name,
      ...inOrder(factors),
      `${movement} m`,
    ]),
  ),
  panel('Wear slots', ['Letter', 'Place'], Object.entries(SLOTS)),
]

function shelf(title: string, noun: string, entries: { name: string; detail: string }[]): Block[] {
  const items = entries.map(({ name, detail }): ListItem => ({
    text: name,
    detail,
    buttons: [
      { label: 'Edit', call: { id: `edit-${noun}`, answers: { which: name } } },
      { label: 'Remove', call: { id: `remove-${noun}`, answers: { which: name } }, instant: true },
    ],
  }))
  return [
    { kind: 'list', title, items, empty: 'None yet.' },
    { kind: 'buttons', buttons: [{ label: `New ${noun}`, call: { id: `new-${noun}` } }] },
  ]
}

/** The entries of a vector that differ from `usual`. */
const wordVector = (
  vector: Vector,
  usual: number,
  word: (value: number, isHp: boolean) => string,
): string[] =>
  ALL_PROGRESSIONS.filter((each) => vector[each] !== usual).map(
    (each) => `${PROGRESSIONS[each].toLowerCase()} ${word(vector[each], each === 'hp')}`,
  )

export function workshop({ memory }: SkirmishTable): Block[] {
  const classes = memory.classes.map(({ name, gains }) => ({
    name,
    detail: `X ${weightOf(gains)}: ${wordVector(gains, 0, (gain, isHp) => (isHp ? `d${gain}` : signed(gain))).join(', ')}`,
  }))
  const species = memory.species.map(({ name, factors, movement }) => ({
    name,
    detail: [`Moves ${movement} m`, ...wordVector(factors, 1, (factor) => `×${factor}`)].join(', '),
  }))
  return [
    ...shelf('Classes', 'class', classes),
    xpChart(memory.classes),
    ...shelf('Species', 'species', species),
  ]
}
