/** How each side meets an exchange: with what, at what bonus, and for how many AP. */
import type { Option } from '@shared/actions'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { choose } from '../../core/ask'
import { keyOf, stackWithKey } from '../../core/items/stacks'
import type { Procedure } from '../../core/procedure'
import { bonusTerms, overreach } from '../character/bonus'
import { attackTerms, BRAWL, MELEE, RUNNING } from '../character/numbers'
import { spendSurge, SURGE } from '../character/surge'
import type { Effort } from '../checks/contest'
import { wield, wielded } from '../inventory/belongings'
import type { Character, Table } from '../model/game'
import { apCost, isHeld } from '../model/item'
import type { Item } from '../model/item'
import { hasKnack } from '../model/knacks'
import { enmityTerms, lightTerms } from './circumstances'

export interface Stance extends Effort {
  weapon?: Item
  cost: number
  /** Whether winning wounds the other side. */
  canHurt: boolean
  /** Damage beyond their own and the weapon's. */
  force: Term[]
  /** Already locked together, so that fangs have nothing to add. */
  isGrappling?: boolean
}

const UNARMED: Option = { value: 'unarmed', label: 'Unarmed' }
const DODGE: Option = {
  value: 'dodge',
  label: 'Dodge',
  hint: 'Speed + Athletics, 1 AP, no Damage.',
}

export const drawCost = ({ sheet }: Character): number => (hasKnack(sheet, 'Snap Draw') ? 0 : 1)

function* askMeans(who: Character, key: string, others: Option[]): Procedure<string> {
  const { gear } = who.sheet
  const options = gear
    .filter(({ weapon }) => weapon)
    .map((item): Option => {
      const value = keyOf(gear, item)
      const hint = isHeld(item) ? undefined : 'Must be drawn first.'
      return { value, label: capitalised(value), hint }
    })
    .concat(others)
  const inUse = wielded(who.sheet)
  const fallback = inUse ? keyOf(gear, inUse) : UNARMED.value
  if (options.length === 1) return fallback
  return yield* choose({ key, label: `${who.name} uses`, options, fallback, tucked: true })
}

/** Unasked, they use what they have in hand. */
const weaponFor = ({ sheet }: Character, means?: string): Item | undefined =>
  means === undefined ? wielded(sheet) : stackWithKey(sheet.gear, means)

/** With a weapon or without. One that is not in hand is drawn, for an AP more. */
export function armed(
  table: Table,
  who: Character,
  foe: Character,
  weapon: Item | undefined,
  scene: string[],
): Stance {
  let cost = apCost(weapon)
  if (weapon && !isHeld(weapon)) {
    wield(who.sheet, weapon)
    cost += drawCost(who)
  }
  const terms = attackTerms(table, who, weapon)
  terms.push(...overreach(table, who), ...enmityTerms(who, foe))
  if (scene.length > 0) terms.push(...lightTerms(table, who, weapon ? MELEE : BRAWL, scene))
  const reach = weapon?.weapon?.attack ?? 0
  if (reach > 1 && scene.includes('enclosed')) {
    terms.push({ source: 'Enclosed space', value: Math.ceil(reach / 2) - reach })
  }
  return { who, weapon, terms, cost, canHurt: who.sheet.swarm === 0, force: [] }
}

function surge(table: Table, stance: Stance): void {
  spendSurge(table, stance.who)
  stance.force.push(SURGE)
}

export function* attacking(
  table: Table,
  who: Character,
  foe: Character,
  scene: string[],
): Procedure<Stance> {
  const means = table.isSilent ? undefined : yield* askMeans(who, 'weapon', [UNARMED])
  const stance = armed(table, who, foe, weaponFor(who, means), scene)
  if (scene.includes('flank')) stance.terms.push({ source: 'Flank', value: 2 })
  if (scene.includes('above')) stance.terms.push({ source: 'High ground', value: 1 })
  if (scene.includes('stun')) stance.terms.push({ source: 'Stunning Strike', value: -1 })
  if (scene.includes('surge')) surge(table, stance)
  if (scene.includes('charge')) {
    const charge = { source: 'Fast Charge', value: 1 }
    stance.terms.push(charge)
    stance.force.push(charge)
  }
  return stance
}

export function* defending(
  table: Table,
  who: Character,
  foe: Character,
  scene: string[],
): Procedure<Stance> {
  if (who.sheet.swarm) {
    return { who, terms: attackTerms(table, who, undefined), cost: 0, canHurt: false, force: [] }
  }
  const means = table.isSilent ? undefined : yield* askMeans(who, 'defence', [UNARMED, DODGE])
  if (means === DODGE.value) {
    const terms = [...bonusTerms(table, who, RUNNING), ...lightTerms(table, who, RUNNING, scene)]
    return { who, terms, cost: 1, canHurt: false, force: [] }
  }
  const stance = armed(table, who, foe, weaponFor(who, means), scene)
  if (scene.includes('below')) stance.terms.push({ source: 'High ground', value: 1 })
  if (scene.includes('brace')) surge(table, stance)
  return stance
}
