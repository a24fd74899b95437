/** How a forecast fights. */
import { isPc } from '../../core/character'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { skillOf } from '../character/bonus'
import { fp, hp } from '../character/pools'
import { wield, wielded } from '../inventory/belongings'
import type { Character, Table } from '../model/game'
import { isStanding, spendAp } from '../turns/action-points'
import { isPackAnimal, nextToAct, seating } from '../turns/order'
import { exchange } from './exchange'
import { isLauncher, whyNotShoot } from './missiles'
import { nextRound } from './round'
import { shoot, USUAL_STEPS } from './shot'
import { drawCost } from './stance'

export const tactics = {
  does: [
    'Everyone takes turns round the table, and attacks for as long as they have AP.',
    'Foes go for the player’s character with the most FP. The troupe goes for the foe with the fewest HP.',
    `In the first round, anyone who is better with a bow shoots from ${USUAL_STEPS} steps. Then they draw a weapon.`,
    'A tie hurts neither side. Pack animals keep out of it.',
  ],
  ignores: [
    'The map, flanking, cover and light.',
    'Spells, manoeuvres, breath, stench and gas, and Knacks that need a choice.',
    'Morale, retreat, and saving the dying.',
  ],
}

/** Higher is more tempting. With no reason to choose, NPCs go for the luckiest player. */
function appeal(table: Table, who: Character): number {
  if (isPackAnimal(who)) return -Infinity
  return isPc(who) ? fp(table, who) : -hp(who.sheet)
}

export function likeliestTarget(
  table: Table,
  attacker: Character,
  among: Character[],
): Character | undefined {
  let best: Character | undefined
  let bestAppeal = -Infinity
  for (const who of among) {
    if (!areOpposed(attacker, who) || who.role === 'bystander' || !isStanding(table, who)) continue
    const value = appeal(table, who)
    if (!best || value > bestAppeal) [best, bestAppeal] = [who, value]
  }
  return best
}

function wouldShoot(table: Table, who: Character): boolean {
  const { sheet } = who
  return (
    table.fight?.round === 1 &&
    skillOf(sheet, 'projectiles') > skillOf(sheet, 'melee') &&
    sheet.gear.some((item) => isLauncher(item) && !whyNotShoot(table, who, item))
  )
}

/** True if they had a bow in hand, and have changed it for a blade. */
function putsBowAway(table: Table, who: Character): boolean {
  const { gear } = who.sheet
  if (wielded(who.sheet) || !gear.some(isLauncher)) return false
  const blade = gear.find(({ weapon }) => weapon)
  if (!blade) return false
  wield(who.sheet, blade)
  spendAp(table, who, drawCost(who))
  return true
}

export function* playRound(table: Table): Procedure {
  const seats = seating(table)
  for (let who = nextToAct(table, seats); who; who = nextToAct(table, seats)) {
    const target = likeliestTarget(table, who, seats)
    if (!target) break
    if (wouldShoot(table, who)) yield* shoot(table, who, target)
    else if (!putsBowAway(table, who)) yield* exchange(table, who, target)
  }
  yield* nextRound(table)
}
