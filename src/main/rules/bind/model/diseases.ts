import type { Element } from './traits'

export interface Disease {
  name: string
  note: string
  /** The Elixirs that cure it, and the TN to brew each. */
  cure: [Element, ...Element[]]
  tn: number
}

export const THINBLOOD = 'Thinblood'
export const RAKNID_SWEATS = 'Raknid Sweats'
export const TORPID_FLESH = 'Torpid Flesh'
export const PARALYSED = 'Paralysed'

/** By the roll of 2D6, from 2 to 12. */
export const DISEASES: Disease[] = [
  {
    name: 'Breathrot',
    note: '1 EP that rest cannot clear, and 1 more each day.',
    cure: ['air'],
    tn: 10,
  },
  {
    name: 'Corpse Hands',
    note: 'Dexterity −1, and worse every 3 Intervals. At −6 comes an Interval of paralysis, and then 1 returns each Interval.',
    cure: ['water'],
    tn: 7,
  },
  {
    name: 'Guardbane',
    note: 'Strength and Speed −1, and each day the higher loses 1 more. A penalty of −5 kills.',
    cure: ['earth'],
    tn: 5,
  },
  {
    name: 'Mana Sneezes',
    note: 'A caster who is full of mana sneezes out a spell of their best Sphere: Witness, Warp, Wax or Wane, from morning to night.',
    cure: ['water'],
    tn: 5,
  },
  {
    name: 'Meat Grippes',
    note: 'Meat gives Strength + 4 EP. Strength + Medicine at TN 10 keeps it down, and makes both numbers 1 less.',
    cure: ['water'],
    tn: 14,
  },
  {
    name: 'Mindflash',
    note: 'No sleep. Intelligence falls each Interval and Wits rise every second one. Wits + Vigilance finds danger each Interval, real or not.',
    cure: ['water', 'fate'],
    tn: 8,
  },
  {
    name: RAKNID_SWEATS,
    note: 'Noisy bouts of 1, 2, 3 and more EP, ever further apart. From the third, each has 1 chance in 6 to be the last. It spreads by touch.',
    cure: ['fire'],
    tn: 10,
  },
  { name: 'Spychoke', note: 'Speaking above a whisper gives 1 EP.', cure: ['fate'], tn: 9 },
  {
    name: 'Sylfspots',
    note: '1D6 boils, which grow or burst each day. Each hinders by its Weight, and takes an Elixir of its own.',
    cure: ['fire'],
    tn: 5,
  },
  {
    name: THINBLOOD,
    note: 'Every EP is an HP lost instead. Companions catch it on 1 in 6. Each morning, 2D6 + HP of 12 ends it by the next.',
    cure: ['water'],
    tn: 10,
  },
  {
    name: TORPID_FLESH,
    note: 'Spending more than 3 AP in a round gives 1 EP.',
    cure: ['fire'],
    tn: 9,
  },
]

export const diseaseNamed = (name: string): Disease | undefined =>
  DISEASES.find((disease) => disease.name === name)
