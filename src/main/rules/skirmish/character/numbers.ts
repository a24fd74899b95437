/** What a creature's sheet works out to, term by term. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { DEFEND_DODGE, lessonsIn, spells, UNARMED, WARD } from '../model/catalogue'
import type { Item, School, Spell, Weapon } from '../model/catalogue'
import { USUAL_MOVEMENT } from '../model/game'
import type { Character, Sheet, Table } from '../model/game'
import { levelAt } from '../model/progressions'
import type { CharacterClass, Progression, Species } from '../model/progressions'
import { isWorn } from './wear'

type Known = Pick<Table, 'memory'>

export const classOf = ({ memory }: Known, { className }: Sheet): CharacterClass | undefined =>
  className ? memory.classes.find(({ name }) => name === className) : undefined

const speciesOf = ({ memory }: Known, { species }: Sheet): Species | undefined =>
  species ? memory.species.find(({ name }) => name === species) : undefined

export const levelOf = ({ hpRolls }: Sheet): number => hpRolls.length + 1

export function levelsDue(table: Known, sheet: Sheet): number {
  const gains = classOf(table, sheet)?.gains
  return gains ? Math.max(0, levelAt(gains, sheet.xp) - levelOf(sheet)) : 0
}

/** The species multiplies the class's gains summed so far, so that fractions carry over. */
export function grownTerms(table: Known, sheet: Sheet, progression: Progression): Term[] {
  const base = { source: 'Base', value: sheet.base[progression] }
  const gain = classOf(table, sheet)?.gains[progression]
  if (!gain) return [base]
  const level = levelOf(sheet)
  const gained =
    progression === 'hp'
      ? sheet.hpRolls.reduce((sum, roll) => sum + Math.min(roll, gain), gain)
      : gain * level
  const factor = speciesOf(table, sheet)?.factors[progression] ?? 1
  return nonZero([
    base,
    { source: `${sheet.className} ${level}`, value: gained },
    { source: `${sheet.species} × ${factor}`, value: Math.floor(gained * factor + 1e-9) - gained },
  ])
}

export const grown = (table: Known, sheet: Sheet, progression: Progression): number =>
  total(grownTerms(table, sheet, progression))

export const fullHp = (table: Known, sheet: Sheet): number => Math.max(1, grown(table, sheet, 'hp'))

export const hp = (table: Known, sheet: Sheet): number =>
  Math.max(0, fullHp(table, sheet) - sheet.wounds)

/** A forecast asks this of everyone for each declaration, so the unhurt are spared the sums. */
export const isDead = (table: Known, { sheet }: Character): boolean =>
  sheet.wounds > 0 && hp(table, sheet) === 0

export const fullMana = (table: Known, sheet: Sheet): number =>
  Math.max(0, grown(table, sheet, 'mana'))

export const mana = (table: Known, sheet: Sheet): number =>
  Math.max(0, fullMana(table, sheet) - sheet.manaSpent)

export const movementTerms = (table: Known, sheet: Sheet): Term[] =>
  nonZero([
    { source: 'Base', value: sheet.base.movement },
    {
      source: sheet.species,
      value: (speciesOf(table, sheet)?.movement ?? USUAL_MOVEMENT) - USUAL_MOVEMENT,
    },
    ...changesTo(sheet, 'movement'),
  ])

export const movement = (table: Known, sheet: Sheet): number =>
  Math.max(0, total(movementTerms(table, sheet)))

export const pointsTerms = (table: Table, sheet: Sheet, school: School): Term[] => [
  ...grownTerms(table, sheet, school),
  ...lessonsIn(table, school)
    .filter(({ name }) => sheet.learned.includes(name))
    .map(({ name, cost }) => ({ source: capitalised(name), value: -cost })),
]

export const points = (table: Table, sheet: Sheet, school: School): number =>
  total(pointsTerms(table, sheet, school))

export const worn = ({ gear }: Sheet): Item[] => gear.filter(isWorn)

function wornTerms({ gear }: Sheet, part: 'dodge' | 'absorbs'): Term[] {
  const terms: Term[] = []
  for (const item of gear) {
    if (item.armour && isWorn(item))
      terms.push({ source: capitalised(item.name), value: item.armour[part] })
  }
  return terms
}

export function weaponOf(sheet: Sheet): Weapon {
  const wielded = sheet.gear.find((item) => item.weapon && isWorn(item))
  if (wielded?.weapon) return { name: wielded.name, ...wielded.weapon }
  return sheet.natural ? { ...UNARMED, ...sheet.natural, speed: sheet.naturalSpeed } : UNARMED
}

export const spellsOf = (table: Table, { learned }: Sheet): Spell[] =>
  table.content(spells).all.filter(({ name }) => learned.includes(name))

export function accuracyTerms(table: Known, sheet: Sheet): Term[] {
  const { name, accuracy } = weaponOf(sheet)
  return nonZero([
    ...grownTerms(table, sheet, 'accuracy'),
    { source: capitalised(name), value: accuracy },
    ...changesTo(sheet, 'accuracy'),
  ])
}

export function isWarded({ fight }: Table, { id }: Character): boolean {
  const ward = fight?.turns.wards[id]
  return Boolean(fight && ward && ward.from <= fight.round && fight.round <= ward.to)
}

/** It covers the whole round, but shows only once the declarations are revealed. */
export const isDefending = ({ fight }: Table, { id }: Character): boolean =>
  Boolean(fight?.turns.steps.length) && fight?.turns.orders[id]?.kind === 'defend'

export function dodgeTerms(table: Table, creature: Character): Term[] {
  const terms = nonZero([
    ...grownTerms(table, creature.sheet, 'dodge'),
    ...wornTerms(creature.sheet, 'dodge'),
    ...changesTo(creature.sheet, 'dodge'),
    { source: 'Defending', value: isDefending(table, creature) ? DEFEND_DODGE : 0 },
    { source: 'Ward', value: isWarded(table, creature) ? WARD.dodge : 0 },
  ])
  return total(terms) < 0 ? [...terms, { source: 'Never below 0', value: -total(terms) }] : terms
}

export const armourTerms = (sheet: Sheet): Term[] =>
  nonZero([...wornTerms(sheet, 'absorbs'), ...changesTo(sheet, 'armour')])
