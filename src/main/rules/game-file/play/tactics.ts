/** Plain tactics, for forecasts. They go through the procedures of real play. */
import { oddsOf } from '../../core/dice/odds'
import { parsed } from '../../core/dice/parse'
import { opponents } from '../../core/fight'
import { likelyFoe } from '../../core/likely-foe'
import type { Procedure } from '../../core/procedure'
import { plainAttack } from '../model/abilities'
import type { Ability } from '../model/abilities'
import { scopeOf } from '../model/game'
import type { Character, Scope, Table } from '../model/game'
import { routineOf } from '../model/routine'
import { abilitiesOf, spend, whySpent } from './arsenal'
import type { Attack, Attacker } from './attack'
import type { Rules } from './rules'
import type { Turns } from './turns'

export const USUAL_DAMAGE = '1d6'

/** How many an area is taken to catch. */
const CAUGHT = 2

/** A game may write a word, such as "heavy", and turn it into dice only as it attacks. */
function meanRoll(dice: string): number {
  try {
    return oddsOf(parsed(dice)).mean
  } catch {
    return 0
  }
}

const meanOf = ({ damage, save, isArea }: Ability): number =>
  [...damage, ...(save?.damage ?? [])].reduce((sum, { dice }) => sum + meanRoll(dice), 0) *
  (isArea ? CAUGHT : 1)

const harmOf = (plan: Ability[]): number => plan.reduce((sum, each) => sum + meanOf(each), 0)

/** One of a side's attacks, where those on one target strike together. */
interface Strike {
  scope: Scope
  weapon: Ability
  target: Character
  helpers: Attacker[]
}

export class Tactics {
  /** Each fighter's ways to spend a turn. Nothing in a forecast changes them. */
  private readonly plans = new WeakMap<Character, { plan: Ability[]; harm: number }[]>()

  constructor(
    private readonly rules: Rules,
    private readonly attack: Attack,
    private readonly turns: Turns,
  ) {}

  *playRound(table: Table): Procedure {
    const round = table.fight?.round
    while (table.fight && table.fight.round === round) {
      const able = this.turns.current(table).filter((who) => !this.turns.hasActed(table, who))
      yield* this.playTurn(table, able)
      yield* this.turns.advance(table, true)
    }
  }

  private waysOf(scope: Scope): Ability[][] {
    const weapons = this.attack.weaponsOf(scope).filter(({ spends }) => !spends)
    const ways = weapons.map((each) => [each])
    const special: Ability[][] = []
    for (const each of abilitiesOf(this.rules, scope)) {
      if (each.spends) continue
      if (/^multi-?attack/i.test(each.name)) {
        const usual = weapons.filter(({ uses }) => !uses).sort((a, b) => meanOf(b) - meanOf(a))
        ways.push(routineOf(each, usual))
      }
      if (!each.isAttack && each.recharge && each.save?.damage.length) special.push([each])
    }
    return [...ways, ...special]
  }

  /** The most harmful that is not used up. */
  private planOf(scope: Scope): Ability[] {
    let plans = this.plans.get(scope.who)
    if (!plans) {
      plans = this.waysOf(scope).map((plan) => ({ plan, harm: harmOf(plan) }))
      this.plans.set(scope.who, plans)
    }
    let best: (typeof plans)[number] | undefined
    for (const each of plans) {
      const first = each.plan[0]
      if (first && (!best || each.harm > best.harm) && !whySpent(this.rules, scope, first))
        best = each
    }
    return best?.plan ?? [plainAttack('Attack', USUAL_DAMAGE, { heading: '' })]
  }

  private *playTurn(table: Table, group: Character[]): Procedure {
    const { rules, attack } = this
    const strikes: Strike[] = []
    for (const who of group) {
      if (who.role === 'bystander' || !this.turns.isAble(table, who)) continue
      const scope = scopeOf(table, who, {}, true)
      for (const weapon of this.planOf(scope)) {
        const target = likelyFoe(table, who)
        if (!target) break
        if (weapon.uses) yield* spend(rules, scope, weapon)
        if (attack.isArea(scope, weapon)) {
          const others = opponents(table, who).filter(
            (each) => each !== target && !table.ruleset.incapacity(table, each),
          )
          yield* attack.use(scope, weapon, [target, ...others].slice(0, CAUGHT))
        } else if (!weapon.isAttack) yield* attack.use(scope, weapon, [target])
        else if (!rules.spec.attack.highest) yield* attack.strike(scope, weapon, target)
        else {
          const joined = strikes.find((each) => each.target === target)
          if (joined) joined.helpers.push({ who, weapon })
          else strikes.push({ scope, weapon, target, helpers: [] })
        }
      }
    }
    for (const { scope, weapon, target, helpers } of strikes)
      yield* attack.strike(scope, weapon, target, helpers)
  }
}
