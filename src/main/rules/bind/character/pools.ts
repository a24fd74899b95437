/** HP, FP, MP and EP. Nothing here logs: whoever calls knows why it happened. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { isPc } from '../../core/character'
import { changesTo } from '../../core/common-sheet'
import { effectNamed, isUnder, UNCONSCIOUS } from '../../core/conditions/lasting'
import { PARALYSED, THINBLOOD } from '../model/diseases'
import type { Character, Table } from '../model/game'
import { FP_ROUNDING } from '../model/house-rules'
import { hasKnack, knackPower } from '../model/knacks'
import type { Course, Sheet } from '../model/sheet'
import { ELEMENTS } from '../model/traits'

export const ADJUSTED = 'Set by the Judge'

const BASE_HP = 6

const grit = (sheet: Sheet): number => (hasKnack(sheet, 'Unstoppable') ? 2 : 0)

export const maxHp = (sheet: Sheet): number =>
  sheet.swarm || Math.max(1, BASE_HP + sheet.strength + grit(sheet) + sheet.adjust.hp)

export const maxHpTerms = (sheet: Sheet): Term[] =>
  sheet.swarm
    ? [{ source: 'Size of the swarm', value: sheet.swarm }]
    : nonZero([
        { source: 'Base', value: BASE_HP },
        { source: 'Strength', value: sheet.strength },
        { source: 'Unstoppable', value: grit(sheet) },
        { source: ADJUSTED, value: sheet.adjust.hp },
      ])

export const hp = (sheet: Sheet): number => maxHp(sheet) - sheet.wounds

export const isDying = (sheet: Sheet): boolean => !sheet.isDead && hp(sheet) <= 0

export const isDown = (sheet: Sheet): boolean =>
  sheet.isDead || hp(sheet) <= 0 || isUnder(sheet, UNCONSCIOUS) || isUnder(sheet, PARALYSED)

/** Past FP and DR, as hunger is. */
export function loseHp(sheet: Sheet, amount: number): void {
  sheet.wounds += amount
}

/** Returns the HP regained. */
export function healHp(sheet: Sheet, amount: number): number {
  const healed = sheet.isDead ? 0 : Math.min(amount, sheet.wounds)
  sheet.wounds -= healed
  return healed
}

/** The FP that a named NPC starts with. */
export function startingFp({ charisma, skills: { fate = 0 } }: Sheet): number {
  return Math.max(0, charisma + (fate > 0 ? fate + 2 : 0))
}

function fortune(table: Table, who: Character): Term[] {
  const { xp, charisma, isNamed } = who.sheet
  if (!isPc(who) && !isNamed) return []
  const base = isPc(who)
    ? { source: `${xp} XP`, value: Math[table.houseRule(FP_ROUNDING)](xp / 10) }
    : { source: 'Named', value: Math.max(5, startingFp(who.sheet) - charisma) }
  return [base, { source: 'Charisma', value: charisma }]
}

export const maxFpTerms = (table: Table, who: Character): Term[] =>
  nonZero([
    ...fortune(table, who),
    { source: 'Lucky', value: hasKnack(who.sheet, 'Lucky') ? 4 : 0 },
    { source: ADJUSTED, value: who.sheet.adjust.fp },
    ...changesTo(who.sheet, 'fp'),
  ])

export const maxFp = (table: Table, who: Character): number =>
  Math.max(0, total(maxFpTerms(table, who)))

export const fp = (table: Table, who: Character): number =>
  Math.max(0, maxFp(table, who) - who.sheet.fpSpent)

/** Returns the FP gained. */
export function gainFp(table: Table, who: Character, amount: number): number {
  const missing = Math.min(who.sheet.fpSpent, maxFp(table, who))
  const gained = Math.min(amount, missing)
  who.sheet.fpSpent = missing - gained
  return gained
}

/** Returns the FP lost. */
export function loseFp(table: Table, who: Character, amount: number): number {
  const lost = Math.min(amount, fp(table, who))
  who.sheet.fpSpent += lost
  return lost
}

export const maxMpTerms = (sheet: Sheet): Term[] =>
  nonZero([
    {
      source: '3 for each Sphere',
      value: 3 * ELEMENTS.filter((element) => (sheet.skills[element] ?? 0) > 0).length,
    },
    { source: 'Mana Well', value: knackPower(sheet, 'Mana Well') },
  ])

export const maxMp = (sheet: Sheet): number => total(maxMpTerms(sheet))

export const hasMana = (sheet: Sheet): boolean => maxMp(sheet) > 0

export const mp = (sheet: Sheet): number => Math.max(0, maxMp(sheet) - sheet.mpSpent)

/** Returns the MP gained. */
export function gainMp(sheet: Sheet, amount: number): number {
  const missing = Math.min(sheet.mpSpent, maxMp(sheet))
  const gained = Math.min(amount, missing)
  sheet.mpSpent = missing - gained
  return gained
}

/** Each MP lacking is paid as an EP. Returns how many were. */
export function spendMp(sheet: Sheet, amount: number): number {
  const paid = Math.min(amount, mp(sheet))
  sheet.mpSpent += paid
  gainEp(sheet, amount - paid)
  return amount - paid
}

export const allEp = (sheet: Sheet): number => sheet.ep + sheet.poisonEp + sheet.diseaseEp

/** Undefined unless they have Thinblood. */
export const bleeding = (sheet: Sheet): Course | undefined =>
  sheet.effects.length > 0 ? effectNamed(sheet, THINBLOOD)?.course : undefined

export function gainEp(sheet: Sheet, amount: number): void {
  const course = bleeding(sheet)
  if (!course) return void (sheet.ep += amount)
  course.count += amount
  loseHp(sheet, amount)
}

/** Rest never touches poison or disease. Returns the EP shed. */
export function shedEp(sheet: Sheet, amount: number): number {
  const shed = Math.min(amount, sheet.ep)
  sheet.ep -= shed
  return shed
}

/** Dwarves take half of what poison or gas would do. */
export const afterHardiness = (sheet: Sheet, amount: number): number =>
  sheet.race === 'dwarf' ? Math.round(amount / 2) : amount
