/** The two numbers of a gunfight: who fires first, and the chance to hit. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { hurtPenalty, worstWound } from '../character/wounds'
import { turnOf } from '../model/game'
import type { Turn, Character, Sheet, Table } from '../model/game'
import { weaponOf, weaponsOf } from '../model/goods'
import { abilities, lookUp } from '../model/tables'
import type { Weapon } from '../model/goods'
import { paceOf } from './movement'

/** What a figure can declare for a turn. */
export const STANCES = [
  { name: 'Hipshot', firstShot: 5, hit: -10 },
  { name: 'Two guns', firstShot: -3, hit: -30 },
  { name: 'Lets the foe move first', firstShot: -1, hit: 0 },
  { name: 'Surprised', firstShot: -5, hit: 0, isSurprise: true },
  { name: 'Wholly surprised', firstShot: -10, hit: 0, isSurprise: true },
]

export const DRAWN = { aimed: 5, fired: 10 }
export const GUN_ARM = { light: -25, serious: -50 }

export const speedOf = ({ scores }: Sheet): number => lookUp(abilities().speed, scores.speed)

export function inHand(sheet: Sheet): Weapon | undefined {
  const [first] = weaponsOf(sheet)
  return first && weaponOf(first)
}

export const isGun = ({ ammunition }: Weapon): boolean =>
  ammunition !== undefined && ammunition !== 'arrows'

export const basicFirstShot = (sheet: Sheet, weapon = inHand(sheet)): Term[] =>
  nonZero([
    { source: 'Speed', value: speedOf(sheet) },
    { source: 'Bravery', value: lookUp(abilities().braverySpeed, sheet.scores.bravery) },
    { source: capitalised(weapon?.name ?? ''), value: weapon?.speed ?? 0 },
    { source: 'Knack', value: sheet.knack.firstShot },
    ...changesTo(sheet, 'firstShot'),
  ])

export function basicHit(sheet: Sheet, weapon = inHand(sheet)): Term[] {
  const { accuracy, braveryAccuracy, experienceAccuracy } = abilities()
  const { gun, throwing, bravery } = sheet.scores
  return nonZero([
    { source: 'Base chance', value: 50 },
    !weapon || isGun(weapon)
      ? { source: 'Gun accuracy', value: lookUp(accuracy, gun) }
      : { source: 'Throwing accuracy', value: lookUp(accuracy, throwing) },
    { source: 'Bravery', value: lookUp(braveryAccuracy, bravery) },
    { source: 'Experience', value: lookUp(experienceAccuracy, sheet.gunfights) },
    { source: 'Knack', value: sheet.knack.hit },
    ...changesTo(sheet, 'hit'),
  ])
}

export function hurtTerms(sheet: Sheet): Term[] {
  const value = hurtPenalty(sheet)
  return nonZero([{ source: value < -5 ? 'Half strength lost' : 'Hurt', value }])
}

export function armPenalty(sheet: Sheet, side: Sheet['gunHand']): number {
  const severity = worstWound(sheet, (location) => location === `${side} arm`)
  return severity ? GUN_ARM[severity === 'light' ? 'light' : 'serious'] : 0
}

/** Of the two degrees of surprise, only the worse counts. */
function stanceTerms(declared: string[]): Term[] {
  const stances = STANCES.filter(({ name }) => declared.includes(name))
  const worst = stances.findLast(({ isSurprise }) => isSurprise)
  return stances
    .filter((stance) => !stance.isSurprise || stance === worst)
    .map(({ name, firstShot }) => ({ source: name, value: firstShot }))
}

export function firstShotTerms(table: Table, person: Character): Term[] {
  const { stances, drawn, instant } = turnOf(table, person)
  if (instant) return instant.firstShot
  const pace = paceOf(table, person)
  return nonZero([
    ...basicFirstShot(person.sheet),
    ...hurtTerms(person.sheet),
    { source: pace.isMounted ? 'Mounted' : capitalised(pace.name), value: pace.firstShot },
    ...stanceTerms(stances),
    {
      source: drawn === 'fired' ? 'Same target' : 'Already aiming',
      value: drawn ? DRAWN[drawn] : 0,
    },
  ])
}

/** How someone stands this instant, which is how they fire if an equal first shot hits them. */
export const asTheyStand = (table: Table, person: Character): NonNullable<Turn['instant']> =>
  turnOf(table, person).instant ?? {
    firstShot: firstShotTerms(table, person),
    hurt: hurtTerms(person.sheet),
    hurtArms: { left: armPenalty(person.sheet, 'left'), right: armPenalty(person.sheet, 'right') },
  }

/** Turning to someone else gives up the bead drawn on the last target. */
export function aimAt(figure: Turn, target: string | null): void {
  if (figure.target !== target) figure.drawn = null
  figure.target = target
}
