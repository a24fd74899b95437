import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import type { Tally } from '@shared/log'
import { listed, numeral } from '@shared/words'
import { askNumber, askText, say } from '../../core/ask'
import { hitTallies } from '../../core/powers'
import type { Procedure } from '../../core/procedure'
import { canAct, GAUGE_TOP, isImportant, isInvestigator, limitOf, outAs } from '../model/game'
import type { Character, Modifier, Table } from '../model/game'
import type { Weapon } from '../model/things'
import { checkForFainting } from '../rolls/checks'
import { modifierInWords } from '../rolls/offers'

/** Each rung is about twice as bad as the last. */
const RUNGS = [0, 1, 2, 4, 8, 16, 20]
const FAINTING_DAMAGE = 8

export const WOUNDS = [
  { name: 'Graze', value: -1, from: 0 },
  { name: 'Deep wound', value: -2, from: 4 },
  { name: 'Grave wound', value: -4, from: 8 },
  { name: 'Terrible wound', value: -6, from: 16 },
] as const

export const damageAt = (rung: number): number => RUNGS[Math.max(0, rung)] ?? GAUGE_TOP

const woundFor = (damage: number): Modifier =>
  WOUNDS.findLast(({ from }) => damage >= from) ?? WOUNDS[0]

const woundInWords = (wound: Modifier): string =>
  WOUNDS.some(({ name }) => name === wound.name)
    ? `a ${wound.name.toLowerCase()} (${numeral(wound.value)})`
    : `a wound (${modifierInWords(wound)})`

const isProtected = (victim: Character, harm: number): boolean =>
  victim.sheet.isProtected ||
  victim.sheet.gear.some(({ protectsUpTo = -Infinity }) => harm <= protectsUpTo)

/** `rungs` is the degree, plus whatever the Stakes add. */
export function damageFrom(weapon: Weapon, rungs: number, victim: Character): number {
  const harm = victim.sheet.isSwarm && weapon.skill === 'Firearms' ? -1 : weapon.harm
  return damageAt(rungs + harm - (isProtected(victim, harm) ? 1 : 0))
}

/** Only those who roll have any use for a wound. */
export function* takeDamage(
  table: Table,
  victim: Character,
  damage: number,
  {
    wound = isImportant(victim) ? woundFor(damage) : null,
    by,
  }: { wound?: Modifier | null; by?: Character } = {},
): Procedure {
  const { sheet, name } = victim
  const [wasUp, earlier] = [canAct(victim), outAs(victim)]
  sheet.damage = Math.min(limitOf(victim), sheet.damage + damage)
  if (wound) sheet.wounds.push({ name: wound.name, value: wound.value })

  const state = outAs(victim)
  const harms = [`${damage} Damage`, ...(wound ? [woundInWords(wound)] : [])]
  const gauge = isInvestigator(victim) ? ` The gauge is at ${numeral(sheet.damage)}.` : ''
  const tallies: Tally[] = []
  if (victim.role !== 'foe')
    tallies.push({ verb: 'gained', what: 'Damage', amount: damage, who: victim })
  else if (wasUp && state) tallies.push(tallyOf('felled', victim))
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: `${name} takes ${listed(harms)}${state ? `, and is ${state}` : ''}.${gauge}`,
    detail: `Damage ${sheet.damage} of ${limitOf(victim)}.`,
    tone: victim.role === 'foe' ? 'good' : 'bad',
    who: [victim],
    weight: state && state !== earlier ? weightOfFall(victim) : undefined,
    tallies: [...tallies, ...hitTallies(by, victim)],
  })
  if (damage >= FAINTING_DAMAGE && !state && isImportant(victim)) {
    yield* say(`${name} takes ${damage} Damage at once, and may faint.`, 'bad')
    yield* checkForFainting(table, victim)
  }
}

/** A fall, a fire or a poison. A wound can come without any Damage. */
export function* hurt(table: Table, victim: Character): Procedure {
  const damage = yield* askNumber({ key: 'damage', label: 'Damage', min: 0, max: 99 })
  if (!isImportant(victim)) return yield* takeDamage(table, victim, damage)
  const usual = woundFor(damage)
  const row = 'Wound'
  const name = yield* askText({ key: 'wound', label: 'Name', row, fallback: usual.name })
  const penalty = { key: 'penalty', label: 'Modifier', row, min: -20, max: 0 }
  const value = yield* askNumber({ ...penalty, fallback: usual.value })
  yield* takeDamage(table, victim, damage, { wound: value < 0 ? { name, value } : null })
}
