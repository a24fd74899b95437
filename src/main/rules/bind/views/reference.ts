/** The tables of a cardboard screen. Each is drawn from what the rules themselves use. */
import type { Block, Panel } from '@shared/blocks'
import { capitalised, percent, signed } from '@shared/words'
import { chancesOf } from '../../core/chances'
import { tableBlock, textBlock } from '../../core/view-parts'
import { attributePrice, knackPrice, skillPrice } from '../character/experience'
import { CIRCUMSTANCES } from '../combat/circumstances'
import { footwork } from '../combat/footwork'
import { manoeuvres } from '../combat/manoeuvres'
import { exhaustion, remedies } from '../health/care'
import { diceForTotal } from '../model/damage-dice'
import { hazards } from '../health/hazards'
import { SPELL_PARTS } from '../magic/compose'
import { effectOf, formOf, rankOf, resisterOf } from '../magic/describe'
import { allSpells } from '../magic/spellbook'
import { ABILITIES } from '../model/abilities'
import { LONG_DISTANCES } from '../model/distances'
import type { Table } from '../model/game'
import { KNACKS } from '../model/knacks'
import { bandsAround, LADDER } from '../model/outcome'
import { RACES } from '../model/races'
import { onsetOf, rangeOf, targetsOf } from '../model/spell'
import type { Spell } from '../model/spell'
import { ATTRIBUTES, pairName, SHORT_NAMES } from '../model/traits'
import { activities, tnText } from '../tasks/activities'
import { alchemyReference } from './alchemy-reference'
import { gearReference } from './gear-reference'
import { guardReference } from './guard-reference'
import { placeReference } from './place-reference'
import { roadReference } from './road-reference'

function prizeChance(tn: number, bonus: number): string {
  const terms = [{ source: 'Bonus', value: bonus }]
  const chances = chancesOf({
    kind: 'roll',
    key: '',
    label: '',
    dice: '2D6',
    terms,
    bands: bandsAround(tn),
  })
  return percent(chances.find(({ tone }) => tone === 'good')?.chance ?? 0)
}

const BONUSES = [0, 2, 4, 6]

const checks = (): Panel[] => [
  {
    title: 'Tie Numbers',
    blocks: [
      textBlock(
        '2D6 + Attribute + Skill. Over the TN wins the prize, under it brings the danger, and a tie gives both or neither. The TN is 7 unless you say otherwise.',
      ),
      tableBlock(
        ['TN', 'Task', ...BONUSES.map((bonus) => `Prize at +${bonus}`)],
        LADDER.map(({ tn, name }) => [tn, name, ...BONUSES.map((bonus) => prizeChance(tn, bonus))]),
      ),
    ],
  },
  {
    title: 'Activities',
    blocks: [
      tableBlock(
        ['Activity', 'Roll', 'TN'],
        activities().map((each) => [each.name, pairName(each), tnText(each)]),
      ),
    ],
  },
]

const hints = (column: string, entries: readonly { label: string; hint?: string }[]): Block =>
  tableBlock(
    [column, 'Rule'],
    entries.map(({ label, hint = '' }) => [label, hint]),
  )

const combat = (table: Table): Panel[] => [
  {
    title: 'The attack',
    blocks: [
      textBlock(
        'Both sides pay AP, and the player rolls Dexterity + Melee + weapon against the foe’s Att. Whoever loses takes Damage, less DR, less FP. A Margin as great as the loser’s Covering is a Vitals Shot, with no DR. Negative AP are a penalty to everything.',
      ),
      hints('Circumstance', CIRCUMSTANCES),
      hints('Manoeuvre', [...manoeuvres, ...footwork]),
    ],
  },
  {
    title: 'Damage and hazards',
    blocks: [
      tableBlock(
        ['Bonus', 'As a total', 'Roll'],
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 12].map((total) => [
          signed(total - 4),
          total,
          diceForTotal(total),
        ]),
      ),
      hints('Hazard', [...hazards, exhaustion, ...remedies]),
      textBlock(
        'At 0 HP, one Wits + Medicine roll at TN 7 + the HP below zero decides it. A tie costs 1D6 from an Attribute.',
      ),
    ],
  },
  {
    title: 'Chases and distances',
    blocks: [
      textBlock(
        'One Speed + Athletics roll for everyone, and 1 EP, in each Area. A Margin of 3 either way ends it. Short of that, whoever leads picks the next Area and Skill.',
      ),
      tableBlock(
        ['Longer distance', 'Steps, at this table'],
        LONG_DISTANCES.map(({ name, steps }) => [capitalised(name), table.houseRule(steps)]),
      ),
    ],
  },
]

function magic(spells: Spell[]): Panel[] {
  const levels = [1, 2, 3, 4, 5, 6].map((level) => {
    const having = (
      descriptor: Spell['descriptors'][number],
    ): Pick<Spell, 'spheres' | 'descriptors'> => ({
      spheres: [],
      descriptors: Array.from({ length: level - 1 }, () => descriptor),
    })
    const far = level > 1 ? rangeOf(having('Distant')) : '–'
    return [
      level,
      rangeOf(having('Detailed')),
      far,
      targetsOf(having('Duplicated')),
      onsetOf(having('Devious'))?.name ?? '–',
    ]
  })
  return [
    {
      title: 'Casting',
      blocks: [
        textBlock(
          'A spell costs 1 MP, and 1 more for each Descriptor, and takes 1 AP more than that. Roll Charisma + the lowest element. Missing MP become EP. Potency is the cost + 2, or + 1 in a High Sphere.',
        ),
        tableBlock(['Cost', 'Range', 'Distant', 'Duplicated', 'Devious'], levels),
        tableBlock(['Part', 'Meaning'], Object.entries(SPELL_PARTS)),
      ],
    },
    {
      title: 'Spells',
      blocks: [
        tableBlock(
          ['Spell', 'Sphere', 'Form', 'Resisted by', 'Effect'],
          spells.map((spell) => [
            spell.name,
            rankOf(spell),
            formOf(spell),
            resisterOf(spell),
            effectOf(spell),
          ]),
        ),
      ],
    },
  ]
}

function characters(): Panel[] {
  const steps = [1, 2, 3]
  const races = RACES.map(({ name, adjustments, trait }) => [
    capitalised(name),
    ATTRIBUTES.flatMap((each) =>
      adjustments[each] ? `${SHORT_NAMES[each]} ${signed(adjustments[each])}` : [],
    ).join(', '),
    trait,
  ])
  const costs = [
    [`Attribute (${attributePrice(0)} for each step up to 0)`, ...steps.map(attributePrice)],
    ['General Skill', ...steps.map((level) => skillPrice('crafts', level))],
    ['Combat Skill or Sphere', ...steps.map((level) => skillPrice('melee', level))],
    ['Knack', ...steps.map(knackPrice)],
  ]
  return [
    {
      title: 'Races and XP',
      blocks: [
        tableBlock(['Race', 'Attributes', 'Trait'], races),
        tableBlock(['XP for', 'First', 'Second', 'Third'], costs),
      ],
    },
    {
      title: 'Knacks',
      blocks: [
        textBlock('K is the number of Knacks that the character has.'),
        tableBlock(['Knack', 'Effect'], Object.entries(KNACKS)),
      ],
    },
    {
      title: 'Creature abilities',
      blocks: [
        tableBlock(
          ['Ability', 'Effect'],
          Object.entries(ABILITIES).map(([name, effect]) => [capitalised(name), effect]),
        ),
      ],
    },
  ]
}

export const reference = (table: Table): Panel[] => [
  ...checks(),
  ...combat(table),
  ...gearReference(table),
  ...roadReference(),
  ...magic(allSpells(table)),
  ...alchemyReference(table),
  ...characters(),
  ...guardReference(),
  ...placeReference(),
]
