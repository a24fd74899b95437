/** What a sheet works out to, term by term. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, folded } from '@shared/words'
import { entryNamed } from '../../core/list-text'
import type { Arm, Character, Sheet, Stance } from '../model/game'
import { FISTS, gear } from '../model/gear'
import type { Spell, Weapon } from '../model/gear'

export const DEAD_AT = -10
export const UNTRAINED = -3

export const STANCE_EFFECTS: Record<Stance, { melee: number; defence: number; shot: number }> = {
  standing: { melee: 0, defence: 0, shot: 0 },
  kneeling: { melee: -2, defence: -2, shot: -1 },
  prone: { melee: -4, defence: -3, shot: -3 },
}

export const maxHpTerms = ({ con, extraHp }: Sheet): Term[] =>
  nonZero([
    { source: 'Base', value: 15 },
    { source: `5 × CON ${con}`, value: 5 * con },
    { source: 'Adjustment', value: extraHp },
  ])

export const maxHp = (sheet: Sheet): number => Math.max(1, total(maxHpTerms(sheet)))

export const hp = (sheet: Sheet): number => maxHp(sheet) - sheet.wounds

export const isOut = ({ sheet }: Character): boolean => hp(sheet) <= 0

export const isDead = ({ sheet }: Character): boolean => hp(sheet) <= DEAD_AT

const armourOf = ({ armour }: Sheet) => gear().armour.find(({ name }) => name === armour)

export const armourTerms = (sheet: Sheet): Term[] =>
  nonZero([
    { source: capitalised(sheet.armour), value: armourOf(sheet)?.stops ?? 0 },
    { source: 'Natural armour', value: sheet.hide },
  ])

export function moveTerms(sheet: Sheet): Term[] {
  const { stance } = sheet
  const burden = armourOf(sheet)?.move ?? 0
  const upright = Math.max(0, sheet.move + burden)
  const paces = {
    standing: upright,
    kneeling: Math.floor(upright / 2),
    prone: Math.min(1, upright),
  }
  return nonZero([
    { source: 'Move', value: sheet.move },
    { source: capitalised(sheet.armour), value: upright - sheet.move },
    { source: capitalised(stance), value: paces[stance] - upright },
    { source: 'Restrained', value: sheet.isRestrained ? -paces[stance] : 0 },
  ])
}

export const moveOf = (sheet: Sheet): number => total(moveTerms(sheet))

/** A stat or a skill, by name. DX is another word for AGI. */
export function levelTerms(sheet: Sheet, name: string): Term[] {
  if (name === 'AGI' || name === 'DX') return [{ source: 'AGI', value: sheet.agi }]
  if (name === 'INT') return [{ source: 'INT', value: sheet.int }]
  if (Object.hasOwn(sheet.skills, name)) return [{ source: name, value: sheet.skills[name] ?? 0 }]
  return [
    ...levelTerms(sheet, name === 'Magery' ? 'INT' : 'AGI'),
    { source: `Untrained in ${name}`, value: UNTRAINED },
  ]
}

/** The better of AGI and any skill of one kind: "Wrestling" takes in "Sumo Wrestling". */
export function agilityOr(sheet: Sheet, kind: string): Term[] {
  const skills = Object.keys(sheet.skills).filter((name) => folded(name).includes(folded(kind)))
  return skills
    .map((name) => levelTerms(sheet, name))
    .reduce((best, each) => (total(each) > total(best) ? each : best), levelTerms(sheet, 'AGI'))
}

export const unarmed = ({ natural }: Sheet): Weapon => (natural ? { ...FISTS, ...natural } : FISTS)

export const armNamed = (sheet: Sheet, name: string): Arm | undefined =>
  sheet.arms.find((arm) => arm.name === name)

export const carried = ({ arms }: Sheet): Weapon[] =>
  arms.flatMap(({ name }) => entryNamed(gear().weapons, name) ?? [])

export const inHand = (sheet: Sheet): Weapon =>
  gear().weapons.find(({ name }) => name === sheet.readied) ?? unarmed(sheet)

export const shotsLeft = (sheet: Sheet, { name, ranged }: Weapon): number =>
  (ranged?.magazine ?? 0) - (armNamed(sheet, name)?.fired ?? 0)

export const spellsOf = ({ spells }: Sheet): Spell[] =>
  spells.flatMap((name) => entryNamed(gear().spells, name) ?? [])
