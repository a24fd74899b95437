import { effectRules } from '../../core/effects'
import { KNACKS } from './knacks'
import { ATTRIBUTES, SKILLS, traitName } from './traits'

const OTHERS = {
  attack: 'Attack',
  damage: 'Damage',
  dr: 'DR',
  move: 'Move',
  load: 'Load',
  fp: 'FP',
  grab: 'Grabs',
  claws: 'Unarmed Damage',
  falling: 'Falling Damage',
  missiles: 'TN to shoot',
  legs: 'Extra legs',
  haul: 'HP for hauling',
  numbness: 'EP not felt',
}

export const MODIFIABLE = [
  ...ATTRIBUTES.map((value) => ({ value, label: traitName(value) })),
  ...Object.entries(OTHERS).map(([value, label]) => ({ value, label })),
  ...SKILLS.map((value) => ({ value, label: traitName(value) })),
]

export const PRONE = 'Prone'
export const ENTANGLED = 'Entangled'
export const BLINDED = 'Blinded'
export const HOLDING_BREATH = 'Holding breath'

const hampered = { notes: '−2 Speed, so −2 AP a round.', changes: { speed: -2 } }

export const effects = effectRules({
  modifiable: MODIFIABLE,
  watchWord: 'Interval',
  conditions: [
    { name: PRONE, ...hampered, lasts: 'fight' },
    { name: ENTANGLED, ...hampered },
    { name: 'Trapped', ...hampered },
    { name: BLINDED, notes: '1 AP and Wits + Vigilance before each attack, move or defence.' },
    { name: HOLDING_BREATH, notes: '1 EP a round, until the fight ends.', lasts: 'fight' },
    {
      name: 'Downroot',
      notes: 'Heals 2 HP overnight, at a price.',
      lasts: 'days',
      span: 3,
      changes: Object.fromEntries(ATTRIBUTES.map((each) => [each, -1])),
    },
    {
      name: 'Uproot',
      notes: 'Roll 1D3 each Interval: 1 ends it, and otherwise it costs 1 HP.',
      changes: { strength: 1 },
    },
  ],
  talents: { noun: 'Knack', book: KNACKS },
})
