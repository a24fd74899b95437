/** One attack on one target, and an ability's use on several. */
import { folded, listed, rollCall } from '@shared/words'
import { isPc } from '../../core/character'
import { isDead, isDown } from '../../core/incapacity'
import { nested } from '../../core/nested'
import { hitTallies } from '../../core/powers'
import type { Procedure } from '../../core/procedure'
import { plainAttack } from '../model/abilities'
import type { Ability, Damage } from '../model/abilities'
import { scopeOf } from '../model/game'
import type { Character, Formula, Scope } from '../model/game'
import { diceTemplate } from '../model/template'
import type { Template } from '../model/template'
import { abilitiesOf, attacksOf, isPlayable } from './arsenal'
import { afflict, doubled, rollDamage, saveAgainst } from './damage'
import type { Blow } from './engine'
import { inSentence } from './file-action'
import { Roll } from './roll'
import type { Outcome } from './roll'
import { noting } from './rules'
import type { Rules } from './rules'
import { follow } from './steps'

export interface Attacker {
  who: Character
  weapon: Ability
}

const harder = (one: Blow, other: Blow): Blow => (other.amount > one.amount ? other : one)

/** Words what follows the target's name in the log, given the harm done. */
function endingOf(
  scope: Scope,
  weapon: Ability,
  outcome: Outcome | undefined,
  helpers: Attacker[],
): (harm: string) => string {
  const means = weapon.heading && helpers.length === 0 ? ` (${inSentence(weapon.name)})` : ''
  const verdict =
    outcome && !/^(hit|miss)$/i.test(outcome.label) ? `: ${inSentence(outcome.label)}` : ''
  const meaning = outcome?.words(scope) ?? ''
  return (harm) => `${means}${harm}${verdict}. ${meaning}`.trimEnd()
}

export class Attack {
  readonly roll: Roll
  private readonly damage: Template
  private readonly area: Formula
  private readonly bare?: Template

  constructor(private readonly rules: Rules) {
    const { attack } = rules.spec
    const site = rules.root.at('attack').begin('attack()', 'target', 'bonus', 'weapon')
    site.uses('harm')
    this.area = rules.formula(['attack', 'area'], attack.area)
    this.bare =
      attack.unarmed === undefined
        ? undefined
        : diceTemplate(rules.vocabulary, site.at('unarmed').begin(''), attack.unarmed)
    this.roll = new Roll(rules, site, attack, 'attack')
    this.damage = diceTemplate(rules.vocabulary, site.at('damage'), attack.damage)
  }

  /** With bare hands last, if the game has a rule for them. */
  weaponsOf(scope: Scope): Ability[] {
    const weapons = attacksOf(this.rules, scope)
    return this.bare ? [...weapons, plainAttack('Unarmed', this.bare(scope))] : weapons
  }

  isArea(scope: Scope, { tags, isArea }: Ability): boolean {
    return isArea || Boolean(this.area.get({ ...scope, tags }))
  }

  /** `helpers` strike the same target at the same time, where only the highest die counts. */
  *strike(outer: Scope, weapon: Ability, target: Character, helpers: Attacker[] = []): Procedure {
    const { rules, roll } = this
    const { table, who } = outer
    const scope = this.aimed(outer, { who, weapon }, target)
    yield* roll.prepare(scope)
    const { outcome, detail } = yield* roll.throw(
      scope,
      `${weapon.name} at ${target.name}`,
      !isPc(who),
    )
    const effect = outcome ? (outcome.damage ?? (outcome.passed ? 'full' : 'none')) : 'full'
    const ending = table.isSilent ? () => '' : endingOf(scope, weapon, outcome, helpers)

    if (effect === 'none' || weapon.damage.length === 0) {
      const text = `${who.name} ${effect === 'none' ? 'misses' : 'hits'} ${target.name}${ending('')}`
      const tallies = effect === 'none' ? undefined : hitTallies(who, target)
      table.log({ kind: 'fight', audience: 'everyone', text, who: [who, target], detail, tallies })
    } else {
      const isCritical = effect === 'double dice'
      const parts = this.diceOf(scope, weapon, isCritical)
      for (const helper of helpers) {
        const theirs = this.aimed(outer, helper, target)
        yield* scope.isUnwatched
          ? roll.prepare(theirs)
          : nested(helper.who.id, roll.prepare(theirs))
        parts.push(...this.diceOf(theirs, helper.weapon, isCritical))
      }
      const blows = yield* rollDamage(scope, parts)
      const counted = rules.spec.attack.highest ? [blows.reduce(harder)] : blows
      const worded = (damage: string): string => {
        const subject =
          helpers.length > 0
            ? `${rollCall([who, ...helpers.map((each) => each.who)])} hit`
            : `${who.name} hits`
        return `${subject} ${target.name}${ending(` for ${damage}`)}`
      }
      const rolls = scope.isUnwatched
        ? ''
        : `Damage ${listed(blows.map(({ amount }, place) => `${amount} on ${parts[place]?.dice}`))}`
      const mayFell = !scope.isUnwatched && !isDown(table, target)
      yield* rules.hurt({ ...scope, who: target, target: who }, counted, {
        worded,
        isCritical,
        detail: detail ? `${detail}. ${rolls}` : rolls,
      })
      if (mayFell && isDown(table, target)) this.offerFelling(scope, target)
    }
    for (const name of effect === 'none' ? [] : (weapon.inflicts ?? []))
      yield* nested(`hit-${name}`, afflict({ ...scope, who: target }, { name }))
    if (effect !== 'none' && weapon.save && !isDead(table, target))
      yield* saveAgainst(rules, scope, weapon.save, [target])
    if (outcome?.steps.length) yield* noting(scope, follow(outcome.steps, scope))
    if (roll.steps.length > 0) yield* noting(scope, follow(roll.steps, scope))
  }

  *use(scope: Scope, ability: Ability, targets: Character[]): Procedure {
    const { table, who } = scope
    if (ability.isAttack) {
      for (const [place, target] of targets.entries())
        yield* place === 0
          ? this.strike(scope, ability, target)
          : nested(target.id, this.strike(scope, ability, target))
      return
    }
    const text = `${who.name} uses ${ability.name}${targets.length > 0 ? ` on ${rollCall(targets)}` : ''}.`
    table.log({
      kind: 'fight',
      audience: 'everyone',
      text,
      who: [who, ...targets],
      detail: ability.text,
    })
    if (targets.length === 0) return
    const blows = yield* rollDamage(scope, ability.damage)
    for (const target of blows.length > 0 ? targets : [])
      yield* this.rules.hurt({ ...scope, who: target, tags: ability.tags }, blows)
    if (ability.save)
      yield* saveAgainst(
        this.rules,
        scope,
        ability.save,
        targets.filter((each) => !isDead(table, each)),
      )
  }

  private offerFelling(scope: Scope, target: Character): void {
    const { table, who } = scope
    const { felling } = this.rules.spec.attack
    const ability =
      felling && abilitiesOf(this.rules, scope).find(({ name }) => folded(name) === folded(felling))
    if (!ability) return
    const { name, text } = ability
    const call = { id: 'ability', actor: who.id, answers: { ability: name, target: target.id } }
    table.log({
      kind: 'ruling',
      audience: 'gm',
      tone: 'warn',
      text: `${who.name}, ${name}: ${text}`,
      who: [who, target],
      button: isPlayable(ability) && !isDead(table, target) ? { label: name, call } : undefined,
    })
  }

  private aimed(
    { table, isUnwatched }: Scope,
    { who, weapon }: Attacker,
    target: Character,
  ): Scope {
    const locals = { bonus: weapon.bonus, weapon: weapon.damage[0]?.dice ?? '0' }
    const scope = scopeOf(table, who, locals, isUnwatched)
    scope.target = target
    scope.tags = weapon.tags
    return scope
  }

  private diceOf(
    scope: Scope,
    { damage }: Ability,
    isCritical: boolean,
  ): (Damage & { by: Character })[] {
    const parts: (Damage & { by: Character })[] = []
    damage.forEach(({ dice: own, type }, place) => {
      const written = place === 0 ? this.damage(scope) : own
      const dice = isCritical ? doubled(written) : written
      const each =
        this.rules.spec.attack.highest && dice.includes('+') ? dice.split(/\+(?=\s*\d*d)/i) : [dice]
      for (const one of each) parts.push({ dice: one.trim(), type, by: scope.who })
    })
    return parts
  }
}
