/** Rolling damage, and damage that is saved against. */
import { confirm } from '../../core/ask'
import { isPc } from '../../core/character'
import { endOf, isImmune } from '../../core/conditions/lasting'
import { evaluate } from '../../core/dice/evaluate'
import { parsed } from '../../core/dice/parse'
import { diceCount } from '../../core/dice/typed'
import { isDead } from '../../core/incapacity'
import { nested } from '../../core/nested'
import type { Procedure, Rolled, RollQuestion } from '../../core/procedure'
import type { Affliction, Damage, Save } from '../model/abilities'
import { scopeOf } from '../model/game'
import type { Character, Scope } from '../model/game'
import { beginCondition } from './changes'
import type { Blow, Engine } from './engine'
import { noting } from './rules'

/** "2d6+3" becomes "4d6+3". */
export const doubled = (dice: string): string =>
  dice.replace(/(?<![a-z])(\d*)d(?=[\d%])/gi, (_, count: string) => `${2 * Number(count || 1)}d`)

/** `by` is whoever rolls each, where it is not the scope's own character. */
export function* rollDamage(
  { who }: Scope,
  parts: (Damage & { by?: Character })[],
  isGms = false,
): Procedure<Blow[]> {
  const thrown = parts.filter(({ dice }) => diceCount(parsed(dice)) > 0)
  const questions = thrown.map(({ dice, type, by = who }): RollQuestion => {
    const label = type ? `Damage, ${type}` : 'Damage'
    return {
      kind: 'roll',
      key: 'damage',
      label,
      dice,
      by: isGms ? undefined : by.name,
      gm: isGms || !isPc(by),
    }
  })
  const [only] = questions
  const rolled = !only
    ? []
    : questions.length === 1
      ? [(yield only) as Rolled]
      : ((yield questions) as Rolled[])
  return parts.map((part) => {
    const total = rolled[thrown.indexOf(part)]?.total ?? evaluate(parsed(part.dice), () => 0)
    return { amount: Math.max(0, Math.floor(total)), type: part.type }
  })
}

/** The GM can untick it, for whatever the words make of size or kind. */
export function* afflict(scope: Scope, { name, duration }: Affliction): Procedure {
  const { table, who } = scope
  if (isDead(table, who)) return
  const asked = { key: 'condition', label: `${who.name} is ${name.toLowerCase()}`, fallback: true }
  if (isImmune(table, who, name) || (yield* confirm(asked)))
    beginCondition(scope, name, duration && endOf(table, duration))
}

function* saveOnce(engine: Engine, scope: Scope, save: Save, blows: Blow[]): Procedure {
  const { passed } = yield* engine.perform(save.key, scope, save.answers)
  const suffered = passed
    ? blows.map(({ amount, type }) => ({ amount: Math.floor(amount / 2), type }))
    : blows
  if (blows.length > 0 && (!passed || save.isHalved))
    yield* engine.hurt({ ...scope, target: undefined }, suffered)
  if (!passed && save.condition) yield* afflict(scope, save.condition)
}

/** The damage is rolled once, and each saves against it. */
export function* saveAgainst(
  engine: Engine,
  scope: Scope,
  save: Save,
  victims: Character[],
  isGms = false,
): Procedure {
  const blows = yield* rollDamage(scope, save.damage, isGms)
  for (const who of victims) {
    const theirs = scopeOf(scope.table, who, {}, scope.isUnwatched)
    yield* nested(`save-${who.id}`, noting(theirs, saveOnce(engine, theirs, save, blows)))
  }
}
