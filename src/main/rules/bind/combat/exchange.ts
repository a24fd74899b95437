/** The attack: both sides pay, a player rolls once, and whoever loses is hurt. */
import { total } from '@shared/explained'
import { numeral } from '@shared/words'
import { choose, say } from '../../core/ask'
import { isPc } from '../../core/character'
import { addEffect } from '../../core/conditions/lasting'
import { opponents } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { UNOPPOSED } from '../character/armour'
import { tell } from '../character/narrate'
import { isDown } from '../character/pools'
import { contest, rollerOf } from '../checks/contest'
import type { Contested } from '../checks/contest'
import { askModifier } from '../checks/modifier'
import { wielded } from '../inventory/belongings'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { NPCS_CLASH_BY_CR } from '../model/house-rules'
import { hasKnack, knackPower } from '../model/knacks'
import { DEFAULT_TN } from '../model/outcome'
import { oneOrNobody } from '../prompts/people'
import { isStanding, loseAp, spendAp, stripAp } from '../turns/action-points'
import { findsTheWay, friendStruck, getBearings, isBlind } from './blindness'
import { exchangeBands, isVitalsShot, landBlow } from './blow'
import { askCircumstances } from './circumstances'
import { clash, engulf } from './diceless'
import { isInReach } from './reach'
import { armed, attacking, defending } from './stance'
import type { Stance } from './stance'

const TIE_OPTIONS = [
  { value: 'neither', label: 'Neither is hurt' },
  { value: 'both', label: 'Both are hurt' },
] as const

export function guardOver(table: Table, ward: Character): Character | undefined {
  const turns = table.fight?.turns.of ?? {}
  for (const id in turns) {
    if (turns[id]?.wardId !== ward.id) continue
    const guard = table.character(id)
    if (isStanding(table, guard)) return guard
  }
}

function* stickFast(table: Table, { who, weapon }: Stance, goo: Character): Procedure {
  if (!weapon) return
  weapon.place = 'carried'
  const escapeTn = DEFAULT_TN + goo.sheet.strength
  addEffect(who.sheet, { name: 'Weapon stuck', note: `In ${goo.name}.`, until: 'fight', escapeTn })
  tell(table, [who, goo], `${who.name}’s ${weapon.name} sticks fast in ${goo.name}.`)
}

function* settleTie(table: Table, mover: Stance, resister: Stance, working: string): Procedure {
  const [striker, { who: goo }] = hasAbility(mover.who.sheet, 'viscid')
    ? [resister, mover]
    : [mover, resister]
  if (striker.canHurt && hasAbility(goo.sheet, 'viscid')) {
    yield* landBlow(table, striker, goo, 0, working)
    return yield* stickFast(table, striker, goo)
  }
  const roller = rollerOf(mover.who, resister.who)
  const label = `${roller.name} chooses`
  const isMutual = mover.canHurt && resister.canHurt
  const choice =
    isMutual && (yield* choose({ key: 'tie', label, options: TIE_OPTIONS, fallback: 'neither' }))
  if (choice !== 'both') {
    const text = `${mover.who.name} ties with ${resister.who.name}, and neither is hurt.`
    return tell(table, [mover.who, resister.who], text, working)
  }
  yield* landBlow(table, mover, resister.who, 0, working)
  yield* landBlow(table, resister, mover.who, 0, working)
}

/** Cutting Swing: the same dice go on into the next foe, for as long as each one falls. */
function* swingOn(
  table: Table,
  winner: Stance,
  loser: Stance,
  margin: number,
  scene: string[],
): Procedure {
  const { who } = winner
  const near = opponents(table, who).filter(
    (foe) => isStanding(table, foe) && isInReach(table, who, foe),
  )
  const label = 'Cutting Swing goes on to'
  const foe = yield* oneOrNobody({ key: 'swing', label, from: near, fallback: near[0] })
  if (!foe) return
  const next = armed(table, foe, who, wielded(foe.sheet), scene)
  const nextMargin = margin + total(loser.terms) - total(next.terms)
  if (nextMargin <= 0)
    return tell(table, [who, foe], `${foe.name} turns ${who.name}’s Cutting Swing aside.`)
  yield* landBlow(table, winner, foe, nextMargin)
  if (isDown(foe.sheet)) yield* swingOn(table, winner, next, nextMargin, scene)
}

function announce(mover: Stance, resister: Stance, result: Contested): Procedure {
  const { margin, total: shown, hasRollerWon } = result
  if (margin === 0) return say(`${numeral(shown)}: a tie.`, 'warn')
  const [winner, loser] = margin > 0 ? [mover, resister] : [resister, mover]
  const by = Math.abs(margin)
  const vitals =
    winner.canHurt && isVitalsShot(winner.who, loser.who, by) ? ' A Vitals Shot: no DR.' : ''
  const verb = winner.canHurt ? 'hits' : 'is not hit'
  return say(
    `${numeral(shown)}: ${winner.who.name} ${verb}, Margin ${by}.${vitals}`,
    hasRollerWon ? 'good' : 'bad',
  )
}

function* settle(
  table: Table,
  mover: Stance,
  resister: Stance,
  result: Contested,
  scene: string[],
): Procedure {
  const { margin, working } = result
  if (margin === 0) return yield* settleTie(table, mover, resister, working)
  const [winner, loser] = margin > 0 ? [mover, resister] : [resister, mover]
  if (!winner.canHurt) {
    const text = `${loser.who.name} fails to land a blow on ${winner.who.name}.`
    return tell(table, [mover.who, resister.who], text, working)
  }
  yield* landBlow(table, winner, loser.who, Math.abs(margin), working)
  if (isDown(loser.who.sheet)) {
    const swings = hasKnack(winner.who.sheet, 'Cutting Swing')
    if (swings) yield* swingOn(table, winner, loser, Math.abs(margin), scene)
  } else if (margin > 0 && scene.includes('stun')) {
    const ap = knackPower(winner.who.sheet, 'Stunning Strike')
    stripAp(table, loser.who, ap)
    tell(table, [loser.who], `${loser.who.name} is stunned, and loses ${ap} AP.`)
  }
}

/** Rolls for the attacker against one defender, who pays for it. */
function* crossBlades(table: Table, mover: Stance, resister: Stance): Procedure<Contested> {
  const { isSilent } = table
  if (!isSilent) {
    const costs = `${mover.who.name} pays ${mover.cost} AP. ${resister.who.name} pays ${resister.cost} AP.`
    yield* say(costs, 'faint')
  }
  const result = yield* contest(mover, resister, {
    label: 'Attack',
    bands: exchangeBands,
    isSilent,
  })
  loseAp(table, resister.who, resister.cost)
  if (!isSilent) yield* announce(mover, resister, result)
  return result
}

/** True if the attacker gets through. Beating a guard wounds nobody. */
function* passGuard(
  table: Table,
  mover: Stance,
  guard: Character,
  scene: string[],
): Procedure<boolean> {
  yield* say(`${guard.name} is on guard, and must be beaten first.`, 'warn')
  const resister = yield* defending(table, guard, mover.who, scene)
  if (hasKnack(guard.sheet, 'Guardian')) resister.terms.push({ source: 'Guardian', value: 1 })
  const harmless = { ...mover, canHurt: false }
  const result = yield* crossBlades(table, harmless, resister)
  if (result.margin <= 0) yield* settle(table, harmless, resister, result, scene)
  else tell(table, [mover.who, guard], `${mover.who.name} gets past ${guard.name}.`, result.working)
  return result.margin > 0
}

function* melee(table: Table, attacker: Character, target: Character): Procedure {
  if (!(yield* findsTheWay(table, attacker))) return
  const scene = yield* askCircumstances(table, attacker, target)
  const mover = yield* attacking(table, attacker, target, scene)
  if (!table.isSilent) mover.terms.push(...(yield* askModifier(attacker)))
  spendAp(table, attacker, mover.cost)

  const guard = scene.includes('flank') ? undefined : guardOver(table, target)
  if (guard && guard.id !== attacker.id && !(yield* passGuard(table, mover, guard, scene))) return
  if (isDown(target.sheet)) return yield* landBlow(table, mover, target, UNOPPOSED)
  if (isBlind(target) && !(yield* getBearings(table, target)))
    return yield* landBlow(table, mover, target, 0)

  const resister = yield* defending(table, target, attacker, scene)
  if (isBlind(target)) resister.canHurt = false
  const result = yield* crossBlades(table, mover, resister)
  const friend = isBlind(attacker) && (yield* friendStruck(table, attacker, result.natural))
  if (friend) yield* landBlow(table, mover, friend, 0, result.working)
  else yield* settle(table, mover, resister, result, scene)
}

export function markAttack(table: Table, attacker: Character): void {
  const turn = turnOf(table, attacker)
  if (turn) turn.hasAttacked = true
}

export function exchange(table: Table, attacker: Character, target: Character): Procedure {
  markAttack(table, attacker)
  if (attacker.sheet.swarm) return engulf(table, attacker, target)
  const isAmongNpcs = !isPc(attacker) && !isPc(target) && table.houseRule(NPCS_CLASH_BY_CR)
  return (isAmongNpcs ? clash : melee)(table, attacker, target)
}
