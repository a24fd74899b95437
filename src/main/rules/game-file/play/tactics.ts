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

const meanOf = ({ damage, save, isArea }: Ability): number =>
  [...damage, ...(save?.damage ?? [])].reduce(
    (sum, { dice }) => sum + oddsOf(parsed(dice)).mean,
    0,
  ) * (isArea ? CAUGHT : 1)

const byHarm = <Item>(items: Item[], harmOf: (item: Item) => number): Item[] =>
  items.length < 2
    ? items
    : items
        .map((item) => ({ item, harm: harmOf(item) }))
        .sort((a, b) => b.harm - a.harm)
        .map(({ item }) => item)

export class Tactics {
  /** Each fighter's ways to spend a turn, the most harmful first. Nothing in a forecast changes them. */
  private readonly plans = new WeakMap<Character, Ability[][]>()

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

  private planOf(scope: Scope): Ability[] {
    let plans = this.plans.get(scope.who)
    if (!plans) {
      const own = abilitiesOf(this.rules, scope).filter(({ spends }) => !spends)
      const weapons = this.attack.weaponsOf(scope).filter(({ spends }) => !spends)
      const usual = byHarm(weapons, meanOf)
      const routines = own
        .filter(({ name }) => /^multi-?attack/i.test(name))
        .map((each) =>
          routineOf(
            each,
            usual.filter(({ uses }) => !uses),
          ),
        )
      const special = own
        .filter(({ isAttack, recharge, save }) => !isAttack && recharge && save?.damage.length)
        .map((each) => [each])
      plans = byHarm(
        [...usual.map((each) => [each]), ...routines, ...special].filter(
          ({ length }) => length > 0,
        ),
        (plan) => plan.reduce((sum, each) => sum + meanOf(each), 0),
      )
      this.plans.set(scope.who, plans)
    }
    return (
      plans.find(([first]) => first && !whySpent(this.rules, scope, first)) ?? [
        plainAttack('Attack', USUAL_DAMAGE, { heading: '' }),
      ]
    )
  }

  private *playTurn(table: Table, group: Character[]): Procedure {
    const { rules, attack } = this
    const together = new Map<Character, Attacker[]>()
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
        else if (rules.spec.attack.highest)
          together.set(target, [...(together.get(target) ?? []), { who, weapon }])
        else yield* attack.strike(scope, weapon, target)
      }
    }
    for (const [target, [first, ...helpers]] of together) {
      if (first)
        yield* attack.strike(scopeOf(table, first.who, {}, true), first.weapon, target, helpers)
    }
  }
}
