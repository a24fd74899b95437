/** Steps are all that a game file can do. There are no loops: each happens once, or not at all. */
import { roll, say } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import type { Source, StepSpec } from '../language/parts'
import type { Site } from '../language/site'
import { labelOf, numberOf } from '../model/game'
import type { Formula, Scope, Value } from '../model/game'
import type { Trait } from '../model/numbers'
import { choicesOf, actionSpecs } from '../model/phrasing'
import { diceTemplate, template } from '../model/template'
import { beginCondition, changeSupply, endCondition, pay, setTraits, tell } from './changes'
import { actionId } from './engine'
import type { Answers, Engine } from './engine'

/** One key of a step. Most ask nothing, and a forecast is the quicker for their being plain calls. */
type Part = (scope: Scope) => Procedure | void

interface Step {
  test?: Formula
  isOnTarget: boolean
  /** It changes nothing, so a silent table need not even test it. */
  isOnlyWords: boolean
  parts: Part[]
  otherwise: Step[]
}

export type Steps = Step[]

/** Whether following them would do anything. Most turns' events do not. */
export const anyApplies = (steps: Steps, scope: Scope): boolean =>
  steps.some(
    ({ test, isOnlyWords, otherwise }) =>
      !(isOnlyWords && scope.table.isSilent) && (!test || otherwise.length > 0 || test.get(scope)),
  )

export function* follow(steps: Steps, own: Scope): Procedure {
  for (const { test, isOnTarget, isOnlyWords, parts, otherwise } of steps) {
    if (isOnlyWords && own.table.isSilent) continue
    const scope = isOnTarget ? { ...own, who: own.target ?? own.who, target: own.who } : own
    if (test && !test.get(scope)) {
      if (otherwise.length > 0) yield* follow(otherwise, scope)
      continue
    }
    for (const part of parts) {
      const asking = part(scope)
      if (asking) yield* asking
    }
  }
}

class StepCompiler {
  constructor(
    private readonly engine: Engine,
    private readonly site: Site,
    private readonly step: StepSpec,
  ) {}

  /** In the order that they happen. */
  parts(): Part[] {
    const { step, site, engine } = this
    const part = <Given>(given: Given | undefined, make: (given: Given) => Part): Part[] =>
      given === undefined ? [] : [make(given)]
    const condition =
      (key: string, change: typeof endCondition) =>
      (name: string): Part => {
        site.at(key).expects('condition', name, Object.keys(engine.spec.conditions))
        return (scope) => change(scope, name)
      }
    if (step.button && !step.remind)
      site.at('button').fault('a button needs a “remind” to stand beside')
    return [
      ...part(step.roll, (dice) => this.rolling(dice)),
      ...part(step.run, (key) => this.running(key)),
      ...part(step.let, (given) => this.naming(given)),
      ...part(step.set, (given) => this.setting(given)),
      ...part(step.supply, (given) => this.supplying(given)),
      ...part(step.pay, (given) => this.paying(given)),
      ...part(step.add, condition('add', beginCondition)),
      ...part(step.end, condition('end', endCondition)),
      ...part(step.harm, (amount) => this.harming(amount)),
      ...part(step.say, (text) => {
        const words = template(engine.vocabulary, site.at('say'), text)
        return (scope) => tell(scope, words(scope))
      }),
      ...part(step.remind, (text) => this.reminding(text)),
      ...part(step.then, (specs) => {
        const steps = stepsOf(engine, site.at('then'), specs)
        return (scope) => follow(steps, scope)
      }),
    ]
  }

  private formulas(key: string, given: Record<string, Source>): [string, Formula][] {
    return Object.entries(given).map(([name, source]) => [
      name,
      this.engine.vocabulary.formula(this.site.at(key, name), source),
    ])
  }

  private rolling(source: Source): Part {
    const dice = diceTemplate(this.engine.vocabulary, this.site.at('roll'), source)
    const [first] = Object.keys(this.step.set ?? {})
    const label = (first && this.engine.traits.get(first)?.label) ?? 'Roll'
    const key = this.site.path.slice(1).join('.')
    this.site.knows('total')
    return function* (scope) {
      scope.locals.total = (yield* roll({
        key,
        label,
        dice: dice(scope),
        ...thrownBy(scope.who),
      })).total
    }
  }

  /** The answers given to a check, action or rest. */
  private answersFor(key: string, site: Site): (scope: Scope) => Answers {
    const { spec } = this.engine
    const { using, with: given = {} } = this.step
    const actions = actionSpecs(spec)
    site.expects(
      'check, action or rest',
      key,
      actions.map((each) => each.key),
    )
    const { action } = actions.find((each) => each.key === key) ?? {}
    if (action && using)
      this.site.at('using').expects(
        'choice',
        using,
        choicesOf(spec, action).map(([label]) => label),
      )
    for (const name in given)
      if (action)
        this.site.at('with', name).expects(`question of ${key}`, name, Object.keys(action.ask))
    const formulas = this.formulas('with', given)
    return (scope) => {
      const answers: Answers = using ? { using } : {}
      for (const [name, formula] of formulas) answers[name] = formula.get(scope)
      return answers
    }
  }

  private running(key: string): Part {
    const { engine } = this
    const answers = this.answersFor(key, this.site.at('run'))
    this.site.at('run').knows('passed', 'total').uses(`${key}()`)
    return function* (scope) {
      const performing = engine.perform(key, scope, answers(scope))
      const { passed, total } = yield* scope.isUnwatched
        ? performing
        : nested(`${scope.who.id}-${key}`, performing)
      scope.locals.passed = passed
      scope.locals.total = total
    }
  }

  private naming(given: Record<string, Source>): Part {
    const formulas = Object.entries(given).flatMap(([name, source]) => {
      const formula = this.formulas('let', { [name]: source })
      if (this.engine.traits.has(name))
        this.site.at('let', name).fault(`“${name}” is on the sheet: change it with “set”`)
      this.site.knows(name)
      return formula
    })
    return (scope) => {
      for (const [name, formula] of formulas) scope.locals[name] = formula.get(scope)
    }
  }

  private setting(given: Record<string, Source>): Part {
    const { traits } = this.engine
    const settable = [...traits.values()].filter(({ write }) => write).map(({ key }) => key)
    const changes = this.formulas('set', given).flatMap(([key, formula]) => {
      const trait =
        this.site.at('set', key).expects('gauge or field', key, settable) && traits.get(key)
      return trait ? { trait, formula } : []
    })
    return (scope) =>
      setTraits(
        scope,
        changes.map(({ trait, formula }): [Trait, Value] => [trait, formula.get(scope)]),
      )
  }

  private supplying(given: Record<string, Source>): Part {
    const formulas = this.formulas('supply', given)
    for (const name in given)
      this.site.at('supply', name).expects('item', name, Object.keys(this.engine.spec.items.list))
    return (scope) => {
      for (const [name, formula] of formulas)
        changeSupply(scope, name, numberOf(formula.get(scope)))
    }
  }

  private paying(given: Record<string, Source>): Part {
    const formulas = this.formulas('pay', given)
    for (const coin in given)
      this.site.at('pay', coin).expects('coin', coin, Object.keys(this.engine.spec.coins))
    return function* (scope) {
      for (const [coin, formula] of formulas) yield* pay(scope, coin, numberOf(formula.get(scope)))
    }
  }

  private harming(source: Source): Part {
    const { engine, site } = this
    const amount = engine.vocabulary.formula(site.at('harm'), source)
    site.at('harm').uses('harm')
    return (scope) =>
      engine.hurt({ ...scope, target: undefined }, [
        { amount: numberOf(amount.get(scope)), type: '' },
      ])
  }

  private reminding(text: string): Part {
    const { engine, site, step } = this
    const words = template(engine.vocabulary, site.at('remind'), text)
    const answers = step.button && this.answersFor(step.button, site.at('button'))
    const { key, action } = actionSpecs(engine.spec).find((each) => each.key === step.button) ?? {}
    return function* (scope) {
      const { table, who } = scope
      if (table.isSilent) return
      const call = key && answers && { id: actionId(key), actor: who.id, answers: answers(scope) }
      const button = call ? { label: labelOf(key, action), call } : undefined
      yield* say(words(scope), 'warn')
      table.log({
        kind: 'ruling',
        text: words(scope),
        who: [who],
        audience: 'gm',
        tone: 'warn',
        button,
      })
    }
  }
}

const CHANGE_NOTHING = new Set([
  'if',
  'on',
  'say',
  'remind',
  'button',
  'using',
  'with',
  'then',
  'else',
])

const isOnlyWords = (step: StepSpec): boolean =>
  Object.keys(step).every((key) => CHANGE_NOTHING.has(key)) &&
  [...(step.then ?? []), ...(step.else ?? [])].every(isOnlyWords)

export function stepsOf(engine: Engine, list: Site, specs: StepSpec[]): Steps {
  return specs.map((spec, place) => {
    const site = list.at(place)
    if (spec.on && !site.locals.has('target')) site.at('on').fault('there is no target here')
    return {
      test: spec.if === undefined ? undefined : engine.vocabulary.formula(site.at('if'), spec.if),
      isOnTarget: spec.on === 'target',
      isOnlyWords: isOnlyWords(spec),
      parts: new StepCompiler(engine, site, spec).parts(),
      otherwise: stepsOf(engine, site.at('else'), spec.else ?? []),
    }
  })
}
