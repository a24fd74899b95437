/** What a creature's body can do. Each has a rating, which only hide and venom use. */
export const ABILITIES = {
  hide: 'Natural DR, with Covering 5.',
  claws: '+1 Damage with Brawl.',
  fangs: 'A bite that lands also grapples.',
  quadruped: 'Double Move.',
  hexapod: 'Double Move.',
  octopod: 'Double Move.',
  wings: '+6 Move in the air.',
  web: 'Snares prey: Strength + Athletics at TN 8 + its Strength breaks free.',
  tentacles: 'Holds several foes at once.',
  venom: 'Winning a grapple inflicts 1D6 EP, plus its rating.',
  stench: 'Each round, Strength + Survival at TN 10 − its Speed, or 3 EP.',
  gas: '4 EP a round, and visions that waste the round.',
  'acid spray': '1 Damage a round for 1D3 rounds, up to 5 steps away.',
  'searing body': 'Burns whoever grapples it, and has no vitals.',
  liquid: 'Anything but fire takes 2 HP and splits off a 1 HP copy.',
  regeneration: 'Regains 1 HP a round, up to half its HP in a fight.',
  viscid: 'A tie wounds it, but the weapon sticks.',
  'fiery breath': '1D6 Damage, +1 for each MP, up to twice its HP in steps.',
  stings: 'Inflicts EP in place of Damage, and may lay an egg.',
  undead: 'DR 2 with Covering 5. Feels no Weight from gear, and sees only souls.',
  amphibious: 'At home in water.',
} as const

export type Ability = keyof typeof ABILITIES

export const ABILITY_NAMES = Object.keys(ABILITIES) as [Ability, ...Ability[]]

export type Abilities = Partial<Record<Ability, number>>

export const hasAbility = (sheet: { abilities: Abilities }, ability: Ability): boolean =>
  sheet.abilities[ability] !== undefined

/** "hide 4", "claws". */
export const abilityName = (ability: string, rating: number): string =>
  rating === 0 ? ability : `${ability} ${rating}`
