/** What a sheet works out to, term by term. */
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, folded } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { CARRIED } from '../../core/item'
import type { Table, Character, Sheet, Stance } from '../model/game'
import { FISTS, kit, spells } from '../model/gear'
import type { Arm, Item, Spell, Weapon } from '../model/gear'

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

export const wornArmour = ({ gear }: Sheet): Item | undefined =>
  gear.find(({ place }) => place === 'worn')

export function armourTerms(sheet: Sheet): Term[] {
  const worn = wornArmour(sheet)
  return nonZero([
    { source: capitalised(worn?.name ?? ''), value: worn?.armour?.stops ?? 0 },
    { source: 'Natural armour', value: sheet.hide },
    ...changesTo(sheet, 'armour'),
  ])
}

export function moveTerms(sheet: Sheet): Term[] {
  const { stance } = sheet
  const worn = wornArmour(sheet)
  const changes = changesTo(sheet, 'move')
  const own = sheet.move + total(changes)
  const upright = Math.max(0, own + (worn?.armour?.move ?? 0))
  const paces = {
    standing: upright,
    kneeling: Math.floor(upright / 2),
    prone: Math.min(1, upright),
  }
  return nonZero([
    { source: 'Move', value: sheet.move },
    ...changes,
    { source: capitalised(worn?.name ?? 'Never below 0'), value: upright - own },
    { source: capitalised(stance), value: paces[stance] - upright },
    { source: 'Restrained', value: sheet.isRestrained ? -paces[stance] : 0 },
  ])
}

export const moveOf = (sheet: Sheet): number => total(moveTerms(sheet))

/** A stat or a skill, by name. DX is another word for AGI. */
export function levelTerms(sheet: Sheet, name: string): Term[] {
  if (name === 'AGI' || name === 'DX')
    return [{ source: 'AGI', value: sheet.agi }, ...changesTo(sheet, 'agi')]
  if (name === 'INT') return [{ source: 'INT', value: sheet.int }, ...changesTo(sheet, 'int')]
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

const isArm = (item: Item): item is Arm => item.weapon !== undefined

export const armsOf = ({ gear }: Sheet): Arm[] => gear.filter(isArm)

export const readied = ({ gear }: Sheet): Arm | undefined =>
  gear.find((item): item is Arm => item.place === 'hand' && isArm(item))

export const weaponOf = (arm: Arm): Weapon => ({
  name: arm.name,
  icon: arm.icon,
  arm,
  ...arm.weapon,
})

export const carried = (sheet: Sheet): Weapon[] => armsOf(sheet).map(weaponOf)

export function inHand(sheet: Sheet): Weapon {
  const arm = readied(sheet)
  return arm ? weaponOf(arm) : unarmed(sheet)
}

/** With nothing, they put away what they hold. */
export function takeInHand(sheet: Sheet, arm?: Item): void {
  const held = readied(sheet)
  if (held) held.place = CARRIED
  if (arm) arm.place = 'hand'
}

export const shotsLeft = ({ arm, ranged }: Weapon): number =>
  Math.max(0, (ranged?.magazine ?? 0) - (arm?.state.fired ?? 0))

export const spellsOf = (table: Table, sheet: Sheet): Spell[] =>
  sheet.spells.flatMap((name) => table.content(spells).named(name) ?? [])

export const outfitting = {
  ...kit,
  equip(sheet: Sheet, item: Item): void {
    if (item.weapon && !readied(sheet)) item.place = 'hand'
    else if (item.armour && !wornArmour(sheet)) item.place = 'worn'
  },
}
