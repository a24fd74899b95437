import { capitalised } from '@shared/words'

const BODY_ATTRIBUTES = ['strength', 'dexterity', 'speed'] as const
const MIND_ATTRIBUTES = ['intelligence', 'wits', 'charisma'] as const
export const ATTRIBUTES = [...BODY_ATTRIBUTES, ...MIND_ATTRIBUTES] as const

export type Attribute = (typeof ATTRIBUTES)[number]

export const SHORT_NAMES: Record<Attribute, string> = {
  strength: 'Str',
  dexterity: 'Dex',
  speed: 'Spd',
  intelligence: 'Int',
  wits: 'Wits',
  charisma: 'Cha',
}

export const COMBAT_SKILLS = ['brawl', 'melee', 'projectiles'] as const

export const GENERAL_SKILLS = [
  'academics',
  'athletics',
  'caving',
  'crafts',
  'cultivation',
  'deceit',
  'empathy',
  'larceny',
  'medicine',
  'performance',
  'seafaring',
  'stealth',
  'survival',
  'vigilance',
] as const

export const ELEMENTS = ['air', 'earth', 'fate', 'fire', 'water'] as const

export type Element = (typeof ELEMENTS)[number]

/** Sheets may also hold Skills of the table's own, such as Flight. */
export const SKILLS: readonly string[] = [...COMBAT_SKILLS, ...GENERAL_SKILLS, ...ELEMENTS]

/** What is rolled: an Attribute and a Skill. */
export interface Pair {
  attribute: Attribute
  skill: string
}

export const NO_SKILL = 'none'

const TRAIT_NAMES = new Map([...ATTRIBUTES, ...SKILLS].map((trait) => [trait, capitalised(trait)]))

export const traitName = (trait: string): string => TRAIT_NAMES.get(trait) ?? capitalised(trait)

export const pairName = ({ attribute, skill }: Pair): string =>
  traitName(attribute) + (skill === NO_SKILL ? '' : ` + ${traitName(skill)}`)

export const isAttribute = (trait: string): trait is Attribute => Object.hasOwn(SHORT_NAMES, trait)

export const isElement = (skill: string): skill is Element =>
  ELEMENTS.some((element) => element === skill)

/** The Spheres count as such too. */
export const isCombatSkill = (skill: string): boolean =>
  isElement(skill) || COMBAT_SKILLS.some((each) => each === skill)
