/** Traits as they stand now, term by term. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { listed } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import type { Effect, Sheet } from '../model/sheet'
import { NO_SKILL, traitName } from '../model/traits'
import type { Attribute, Pair } from '../model/traits'
import { banded } from './banding'
import { penalty } from './load'

export const WEIGHT = 'Weight'

export const skillOf = (sheet: Sheet, skill: string): number =>
  Object.hasOwn(sheet.skills, skill) ? (sheet.skills[skill] ?? 0) : 0

const NOTHING = { gear: [], coins: {}, talents: [] }

const isBanded = (effect: Effect): boolean => effect.isBanded === true

/** Spells that reshape the body band with whatever already pulls the same way. */
function reshaping(sheet: Sheet, attribute: Attribute): Term[] {
  const spells = changesTo({ ...NOTHING, effects: sheet.effects.filter(isBanded) }, attribute)
  if (spells.length === 0) return []
  const values = [sheet[attribute], ...spells.map(({ value }) => value)]
  const up = banded(values.filter((value) => value > 0))
  const down = banded(values.filter((value) => value < 0).map(Math.abs))
  const source = `${listed(spells.map((spell) => spell.source))}, banded`
  return [{ source, value: up - down - sheet[attribute] }]
}

export function attributeTerms(table: Table, who: Character, attribute: Attribute): Term[] {
  const { sheet } = who
  const terms: Term[] = [{ source: traitName(attribute), value: sheet[attribute] }]
  if (sheet.effects.some(isBanded)) {
    const unbanded = { ...sheet, effects: sheet.effects.filter((effect) => !isBanded(effect)) }
    terms.push(...reshaping(sheet, attribute), ...changesTo(unbanded, attribute))
  } else terms.push(...changesTo(sheet, attribute))
  const burden = penalty(table, who)
  if (burden < 0) terms.push({ source: WEIGHT, value: burden })
  return terms
}

export const attributeOf = (table: Table, who: Character, attribute: Attribute): number =>
  total(attributeTerms(table, who, attribute))

export const skillTerms = (sheet: Sheet, skill: string): Term[] =>
  skill === NO_SKILL
    ? []
    : [{ source: traitName(skill), value: skillOf(sheet, skill) }, ...changesTo(sheet, skill)]

export const pairTerms = (table: Table, who: Character, { attribute, skill }: Pair): Term[] => [
  ...attributeTerms(table, who, attribute),
  ...skillTerms(who.sheet, skill),
]

/** Negative AP weigh on every action. Read this before paying for the action itself. */
export function overreach(table: Table, who: Character): Term[] {
  const ap = turnOf(table, who)?.ap ?? 0
  return ap < 0 ? [{ source: 'Negative AP', value: ap }] : []
}

/** All that a character brings to a roll. */
export const bonusTerms = (table: Table, who: Character, pair: Pair): Term[] => [
  ...pairTerms(table, who, pair),
  ...overreach(table, who),
]
