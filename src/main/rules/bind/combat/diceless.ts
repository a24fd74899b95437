/** The attacks that nobody rolls for: a swarm's, and one NPC's on another. */
import { askNumber, roll, say } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { coveringOf } from '../character/armour'
import { tell, watchPenalty } from '../character/narrate'
import { combatRating } from '../character/numbers'
import { fp, gainEp, hp, isDown } from '../character/pools'
import { strike } from '../health/harm'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { spendAp } from '../turns/action-points'

function endTurn(table: Table, who: Character): void {
  spendAp(table, who, Math.max(0, turnOf(table, who)?.ap ?? 0))
}

function* sting(table: Table, swarm: Character, victim: Character): Procedure {
  const penaltyChange = watchPenalty(table, victim)
  gainEp(victim.sheet, 1)
  tell(table, [swarm, victim], `${swarm.name}’s stings give ${victim.name} 1 EP.${penaltyChange()}`)
  const egg = yield* roll({ key: 'egg', label: 'An egg is laid on a 1', dice: '1D6', gm: true })
  if (egg.total > 1) return
  const text = `A stirge has laid an egg in ${victim.name}.`
  table.log({ kind: 'fight', text, who: [victim], audience: 'gm', tone: 'warn' })
}

/** Once a round, a swarm with more HP than its victim has Covering finds a way in. */
export function* engulf(table: Table, swarm: Character, victim: Character): Procedure {
  endTurn(table, swarm)
  if (hp(swarm.sheet) <= coveringOf(victim.sheet)) {
    return tell(table, [swarm, victim], `${swarm.name} finds no way through to ${victim.name}.`)
  }
  if (hasAbility(swarm.sheet, 'stings')) return yield* sting(table, swarm, victim)
  const text = `${swarm.name} swarms over ${victim.name}`
  yield* strike(table, victim, { text, dice: '1', by: swarm, margin: Infinity })
}

const damageLeft = (table: Table, who: Character): number =>
  Math.max(0, combatRating(who.sheet) - (turnOf(table, who)?.dealt ?? 0))

/** No more than it takes, so that the rest can go to the next target. */
const shareFor = (table: Table, who: Character, victim: Character): number =>
  Math.min(damageLeft(table, who), Math.max(1, hp(victim.sheet) + fp(table, victim)))

function* deal(table: Table, who: Character, victim: Character, damage: number): Procedure {
  const turn = turnOf(table, who)
  if (damage === 0) return
  if (turn) turn.dealt += damage
  const text = `${who.name} sets about ${victim.name}`
  yield* strike(table, victim, { text, dice: `${damage}`, by: who, margin: Infinity })
}

/** Each deals their CR in a round, past any DR. The higher CR goes first; equals go together. */
export function* clash(table: Table, attacker: Character, target: Character): Procedure {
  const [ours, theirs] = [combatRating(attacker.sheet), combatRating(target.sheet)]
  yield* say(`No dice: CR ${ours} against CR ${theirs}, each dealt as Damage over the round.`)
  const share = yield* askNumber({
    key: 'share',
    label: `Damage for ${target.name}`,
    min: 0,
    max: damageLeft(table, attacker),
    fallback: shareFor(table, attacker, target),
  })
  const answer = isDown(target.sheet) ? 0 : shareFor(table, target, attacker)
  if (share + answer === 0)
    tell(table, [attacker, target], `${attacker.name} can do no more to ${target.name} this round.`)

  if (theirs > ours) yield* deal(table, target, attacker, answer)
  if (theirs <= ours || !isDown(attacker.sheet)) yield* deal(table, attacker, target, share)
  if (theirs === ours || (theirs < ours && !isDown(target.sheet)))
    yield* deal(table, target, attacker, answer)

  spendAp(table, attacker, 0)
  for (const who of [target, attacker]) if (damageLeft(table, who) === 0) endTurn(table, who)
}
