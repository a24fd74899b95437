import type { Talent } from '../../core/common-sheet'

/** K stands for the number of Knacks that the character has. */
export const KNACKS = {
  'Adrenaline Surge': '+1 Strength for one action: once a round, K times an Interval.',
  Berserker: '+1 AP after a round of attacking, and +1 Damage after two.',
  Brawler: '+2 to unarmed attacks, grabs and shoves.',
  'Cutting Swing': 'Felling a foe carries the same dice on to the next, for no AP.',
  Disarm: 'Disarms without the −2.',
  Dodger: '+K against projectiles.',
  'Fast Charge': '+1 Strength and Dexterity straight after running 4 steps.',
  Guardian: 'Guards for no AP, at +1.',
  'Last Stand': 'A wound gives 2 + K AP and K MP.',
  Lucky: '+4 FP.',
  'Mighty Draw': 'Shots cost half K fewer AP, and crossbows load a round sooner.',
  'Perfect Sneak Attack': '+K Damage on a sneak attack.',
  'Precise Strike': 'A Vitals Shot needs 1 less.',
  Psycho: 'Thinking foes take −2 on Morale.',
  'Snap Draw': 'Draws or nocks for no AP.',
  'Stunning Strike': 'With more AP than the foe, attack at −1 to strip K AP.',
  Unstoppable: '+2 HP, cannot be stunned, and half K easier to save.',
  'Weapon Master': '+1 to attack with one kind of weapon.',
  Autophage: 'May pay for spells in EP.',
  Emphatic: 'Spells with one Descriptor and Action cost 1 MP less.',
  'Mana Well': '+K MP.',
  'Ritual Caster': 'May cast with Intelligence, taking an hour for each MP.',
  'Snap Caster': 'Casts silently with Wits, for 1 AP less.',
  Vengeful: '+2 to cast when wounded and out of FP, or +K at half HP.',
  'Wild Caster': 'Invents spells on the spot.',
  'Chosen Enemy': '+1 against the chosen kinds, and −2 to treat with them.',
  'Fast Healer': 'Each Interval of rest sheds 1 more EP, or brings 1 more MP.',
  Specialist: '+2 in one narrow field.',
  Supporter: '+1 to any Banding Action joined.',
} as const

export type KnackName = keyof typeof KNACKS

export const KNACK_NAMES = Object.keys(KNACKS) as [KnackName, ...KnackName[]]

/** What each of these must be told when it is taken. */
export const SUBJECTS: Partial<Record<string, string>> = {
  'Weapon Master': 'longsword',
  Emphatic: 'Detailed Warp',
  'Chosen Enemy': 'outlaws',
  Specialist: 'locks',
}

type Gifted = { talents: Talent[] }

/** One of the Judge's own may work as one of the book's. */
export const isKnack = (talent: Talent, name: KnackName): boolean =>
  (talent.worksAs ?? talent.name) === name

export const hasKnack = ({ talents }: Gifted, name: KnackName): boolean =>
  talents.length > 0 && talents.some((talent) => isKnack(talent, name))

/** K for someone with this Knack, and 0 for anyone else. */
export const knackPower = (sheet: Gifted, name: KnackName): number =>
  hasKnack(sheet, name) ? sheet.talents.length : 0
