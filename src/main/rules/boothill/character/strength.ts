/** Strength is what a character has left: their base, less every wound that has not healed. */
import type { Term } from '@shared/explained'
import { capitalised, numeral } from '@shared/words'
import type { Incapacity } from '../../core/character'
import type { Character, Sheet, Wound } from '../model/game'
import { abilities, lookUp } from '../model/tables'

const PLAYER_STRENGTH = { min: 8, max: 20 }
const TOLERANCE = 0.01

export const baseStrength = (sheet: Sheet): number =>
  sheet.oddStrength ?? lookUp(abilities().strength, sheet.scores.strength)

export const unhealed = ({ reduction, healed }: Wound): number => reduction - healed

export const strengthLost = ({ wounds, bruises }: Sheet): number =>
  wounds.reduce((lost, wound) => lost + unhealed(wound), bruises)

/** Can be 0 or less, which is what decides defeat. */
export const rawStrength = (sheet: Sheet): number => baseStrength(sheet) - strengthLost(sheet)

/** As it is shown, and used for loads and feats. */
export const currentStrength = (sheet: Sheet): number => Math.max(1, rawStrength(sheet))

/** The Strength Base, which adds to blows. */
export const stb = (sheet: Sheet): number => Math.floor(currentStrength(sheet) / 10)

export const woundName = ({ severity, location }: Wound): string => `${severity} ${location} wound`

export function strengthTerms(sheet: Sheet): Term[] {
  const floor = currentStrength(sheet) - rawStrength(sheet)
  return [
    { source: 'Base strength', value: baseStrength(sheet) },
    ...sheet.wounds.map((wound) => ({
      source: capitalised(woundName(wound)),
      value: -unhealed(wound),
    })),
    { source: 'Brawl damage', value: -sheet.bruises },
    { source: 'Never reads below 1', value: floor },
  ].filter(({ value }) => value !== 0)
}

export const isMortal = ({ severity, isSpared }: Wound): boolean =>
  severity === 'mortal' && !isSpared

export const isDying = (sheet: Sheet): boolean => !sheet.isDead && sheet.wounds.some(isMortal)

export const isKnockout = (strength: number, damage: number): boolean => strength - damage <= 0

/** Why they are defeated, in a word, if they are. */
export function defeatOf(sheet: Sheet): Incapacity | undefined {
  if (sheet.isDead) return 'dead'
  if (isDying(sheet)) return 'dying'
  if (sheet.outUntil !== null || rawStrength(sheet) <= 0) return 'unconscious'
}

export const isStanding = ({ sheet }: Character): boolean => defeatOf(sheet) === undefined

/** Makes a change, and enters what it did to strength in the history. */
export function recorded(sheet: Sheet, at: number, reason: string, change: () => void): void {
  const [before, base] = [rawStrength(sheet), baseStrength(sheet)]
  change()
  const after = rawStrength(sheet)
  if (after !== before || baseStrength(sheet) !== base)
    sheet.history.push({ at, before, after, reason })
}

export const agreesWith = (sheet: Sheet, stated: number): boolean =>
  [currentStrength(sheet), rawStrength(sheet)].some(
    (value) => Math.abs(stated - value) <= TOLERANCE,
  )

/** Strength never passes the base, and rises only by healing. */
export function whyNotStrength(
  sheet: Sheet,
  proposed: number,
  isHealing: boolean,
): string | undefined {
  const base = baseStrength(sheet)
  if (proposed > base) return `Strength cannot pass its base of ${base}.`
  if (proposed > rawStrength(sheet) && !isHealing) {
    return `Only healing raises strength from ${numeral(rawStrength(sheet))}.`
  }
}

export function whyNotBase(base: number): string | undefined {
  const { min, max } = PLAYER_STRENGTH
  if (base < min || base > max)
    return `A player character’s strength is from ${min} to ${max}, not ${base}.`
}

/** A typed base takes the middle of its band of scores, unless the score gives it already. */
export function setBase(sheet: Sheet, base: number): void {
  const rungs = abilities().strength
  const rung = rungs.findIndex(([, strength]) => strength === base)
  sheet.oddStrength = rung < 0 ? base : null
  if (baseStrength(sheet) === base) return
  const [below = 0, highest = 0] = [rungs[rung - 1]?.[0], rungs[rung]?.[0]]
  sheet.scores.strength = Math.round((below + 1 + highest) / 2)
}
