import { folded } from '@shared/words'
import type { Attribute } from './traits'

export interface Race {
  name: string
  otherNames: string[]
  icon: string
  /** The highest 2D6 roll that gives it. */
  upTo: number
  adjustments: Partial<Record<Attribute, number>>
  /** Years, and so many more for each point of positive Attributes. */
  age: [base: number, perPoint: number]
  trait: string
}

export const RACES: Race[] = [
  {
    name: 'gnome',
    otherNames: ['gnomish'],
    icon: 'bad-gnome',
    upTo: 2,
    adjustments: { strength: -2, dexterity: 1, speed: -1, intelligence: 1 },
    age: [30, 4],
    trait: 'Rolls 2D6+3 for Resting Actions.',
  },
  {
    name: 'dwarf',
    otherNames: ['dwarven', 'dwarvish'],
    icon: 'dwarf-face',
    upTo: 3,
    adjustments: { dexterity: 1, speed: -1 },
    age: [30, 2],
    trait: 'Takes half from poison and gas, and can eat rotten food.',
  },
  {
    name: 'human',
    otherNames: ['man', 'woman'],
    icon: 'barbute',
    upTo: 10,
    adjustments: { strength: 1, wits: -1 },
    age: [15, 4],
    trait: 'Marches 2 extra miles for each EP.',
  },
  {
    name: 'elf',
    otherNames: ['elven', 'elvish'],
    icon: 'woman-elf-face',
    upTo: 11,
    adjustments: { strength: -1, wits: 1 },
    age: [60, 4],
    trait: 'Takes no EP from natural heat or cold.',
  },
  {
    name: 'gnoll',
    otherNames: ['gnollish'],
    icon: 'hyena-head',
    upTo: 12,
    adjustments: { strength: 1, speed: 1, intelligence: -1, charisma: -2 },
    age: [10, 2],
    trait: 'Has fangs: a bite grabs and wounds at once.',
  },
]

export const raceNamed = (text: string): Race | undefined =>
  RACES.find(({ name, otherNames }) => [name, ...otherNames].includes(folded(text)))
