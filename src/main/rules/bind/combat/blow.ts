/** What comes of winning an exchange. */
import { total } from '@shared/explained'
import { take } from '../../core/items/stacks'
import type { Band, Procedure } from '../../core/procedure'
import { coveringOf } from '../character/armour'
import { tell } from '../character/narrate'
import { damageTerms } from '../character/numbers'
import { isDown } from '../character/pools'
import { damageDice } from '../model/damage-dice'
import { touch } from '../health/contagion'
import { strike } from '../health/harm'
import { TORCH } from '../inventory/belongings'
import type { Character, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { envenom, hasFangs, isHolding, lockTogether } from './holds'
import type { Stance } from './stance'

/** The Margin as armour meets it. */
export const piercing = ({ sheet }: Character, margin: number): number =>
  margin > 0 && hasKnack(sheet, 'Precise Strike') ? margin + 1 : margin

/** The least Margin that gives a Vitals Shot, or undefined if armour makes no difference. */
function vitalsMargin(striker: Character, victim: Character): number | undefined {
  const covering = coveringOf(victim.sheet)
  if (covering === 0 || covering === Infinity) return undefined
  return Math.max(1, covering - (piercing(striker, 1) - 1))
}

export const isVitalsShot = (striker: Character, victim: Character, margin: number): boolean =>
  margin >= (vitalsMargin(striker, victim) ?? NaN)

/** The outcomes of an exchange, as whoever rolls sees them. */
export function exchangeBands(tn: number, roller: Stance, other: Stance): Band[] {
  const taken = other.canHurt ? vitalsMargin(other.who, roller.who) : undefined
  const dealt = roller.canHurt ? vitalsMargin(roller.who, other.who) : undefined
  const bands: Band[] = [
    { label: other.canHurt ? 'Hurt' : 'Miss', tone: 'bad', upTo: tn - 1 },
    { label: 'Tie', tone: 'warn', upTo: tn },
    { label: roller.canHurt ? 'Hit' : 'Safe', tone: 'good', upTo: dealt && tn + dealt - 1 },
  ]
  if (taken) bands.unshift({ label: 'Vitals taken', tone: 'bad', upTo: tn - taken })
  if (dealt) bands.push({ label: 'Vitals Shot', tone: 'good' })
  return bands
}

export const hitText = (striker: Character, victim: Character, margin: number): string =>
  isVitalsShot(striker, victim, margin)
    ? `${striker.name} lands a Vitals Shot on ${victim.name}`
    : `${striker.name} hits ${victim.name}`

export function* landBlow(
  table: Table,
  stance: Stance,
  victim: Character,
  margin: number,
  working?: string,
): Procedure {
  const { who, weapon, force } = stance
  const isFire = weapon?.name === TORCH
  const isScorchingOoze = isFire && victim.sheet.swarm > 0
  const lost = yield* strike(table, victim, {
    text: table.isSilent ? '' : hitText(who, victim, margin),
    dice: damageDice(isScorchingOoze ? 0 : total(damageTerms(table, who, weapon)) + total(force)),
    by: who,
    margin: piercing(who, margin),
    isFire,
    working,
  })
  if (weapon && lost >= (weapon.weapon?.breaksAt ?? Infinity)) {
    take(who.sheet.gear, weapon, 1)
    tell(table, [who], `${who.name}’s ${weapon.name} shatters.`)
  }
  if (
    weapon ||
    stance.isGrappling ||
    !hasFangs(who.sheet) ||
    isDown(victim.sheet) ||
    victim.sheet.swarm
  )
    return
  if (!isHolding(who, victim)) {
    lockTogether(who, victim)
    tell(table, [who, victim], `${who.name}’s fangs hold ${victim.name} fast.`)
    touch(table, who, victim)
  }
  if (lost > 0) yield* envenom(table, who, victim)
}
