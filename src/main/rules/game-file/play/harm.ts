import { listed } from '@shared/words'
import { nested } from '../../core/nested'
import { hitTallies } from '../../core/powers'
import type { Procedure } from '../../core/procedure'
import type { StepSpec } from '../language/parts'
import { numberOf } from '../model/game'
import type { Formula, Scope } from '../model/game'
import { noteFate, tell } from './changes'
import type { Blow, Engine, Hurting } from './engine'
import { askAll, questionsOf } from './questions'
import type { Asking } from './questions'
import { follow, stepsOf } from './steps'
import type { Steps } from './steps'

function damageText(blows: Blow[]): string {
  const parts = blows
    .filter(({ amount }) => amount > 0)
    .map(({ amount, type }) => `${amount}${type && ` ${type}`}`)
  return `${listed(parts) || 'no'} damage`
}

const sumOf = (blows: Blow[]): number => blows.reduce((sum, { amount }) => sum + amount, 0)

export class Harm {
  private readonly questions: Asking[]
  private readonly taken: Formula
  private readonly hurting: Steps
  private readonly healing: Steps

  constructor(private readonly engine: Engine) {
    const { harm, gauges } = engine.spec
    const [[key, gauge] = []] = Object.entries(gauges)
    const [worse, better] = gauge?.fills ? '+-' : '-+'
    const orElse = (steps: StepSpec[], change: string): StepSpec[] =>
      steps.length > 0 || !key ? steps : [{ set: { [key]: key + change } }]
    const site = engine.root.at('harm').begin('harm', 'damage', 'type', 'critical')
    site.uses('falls')
    this.questions = questionsOf(engine, site, harm.ask)
    this.taken = engine.vocabulary.formula(site.at('taken'), harm.taken)
    this.hurting = stepsOf(engine, site.at('do'), orElse(harm.do, `${worse} damage`))
    this.healing = stepsOf(
      engine,
      site.at('heal').begin('heal', 'amount'),
      orElse(harm.heal, `${better} amount`),
    )
    if (harm.save) site.at('save').expects('check', harm.save, Object.keys(engine.spec.checks))
  }

  *hurt(
    outer: Scope,
    blows: Blow[],
    { worded, detail, isCritical = false }: Hurting = {},
  ): Procedure {
    const { table, who, target: attacker } = outer
    const scope: Scope = {
      ...outer,
      locals: { critical: isCritical, type: blows[0]?.type ?? '', damage: 0 },
    }
    if (this.questions.length > 0) {
      const asking = askAll(this.questions, scope)
      yield* scope.isUnwatched ? asking : nested(who.id, asking)
    }
    const taken = blows.map(({ amount, type }): Blow => {
      scope.locals.damage = Math.max(0, amount)
      scope.locals.type = type
      return { amount: Math.max(0, Math.floor(numberOf(this.taken.get(scope)))), type }
    })
    const dealt = sumOf(blows)
    const damage = sumOf(taken)
    if (!table.isSilent)
      table.log({
        kind: 'fight',
        audience: 'everyone',
        who: attacker ? [attacker, who] : [who],
        text: worded?.(damageText(taken)) ?? `${who.name} takes ${damageText(taken)}.`,
        detail:
          [detail, dealt !== damage && `${damageText(blows)} comes to ${damage}`]
            .filter(Boolean)
            .join('. ') || undefined,
        tallies: worded && hitTallies(attacker, who),
      })
    if (damage === 0) return

    const before = this.engine.incapacity(scope)
    scope.locals.damage = damage
    scope.locals.type = blows[0]?.type ?? ''
    yield* follow(this.hurting, scope)
    noteFate(table, who, before)
    if (!before && table.fight && this.engine.incapacity(scope))
      yield* this.engine.happen('falls', { ...scope, locals: {} })
  }

  *heal(outer: Scope, amount: number): Procedure {
    const scope = { ...outer, locals: { amount } }
    const before = this.engine.incapacity(scope)
    tell(scope, `${scope.who.name} is healed by ${amount}.`)
    yield* follow(this.healing, scope)
    noteFate(scope.table, scope.who, before)
  }
}
