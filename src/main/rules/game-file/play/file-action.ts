/** A check, an action or a rest: to the interpreter they are one thing. */
import { capitalised, numeral } from '@shared/words'
import { audienceFor } from '../../core/audience'
import { isPc } from '../../core/character'
import type { Procedure } from '../../core/procedure'
import type { ActionSpec } from '../language/schema'
import { labelOf } from '../model/game'
import type { Formula, Scope } from '../model/game'
import type { SECTIONS } from '../model/phrasing'
import { restoreByRest } from './arsenal'
import type { Answers, Engine, Result } from './engine'
import { Roll } from './roll'
import { follow } from './steps'

/** Keeps the capitals of "HP" and "Die of Fate". */
export const inSentence = (label: string): string =>
  /\p{Lu}/u.test(label.slice(1)) ? label : label.toLowerCase()

export class FileAction {
  readonly label: string
  readonly roll: Roll
  readonly isOffered: Formula

  constructor(
    private readonly engine: Engine,
    readonly section: (typeof SECTIONS)[number],
    readonly key: string,
    readonly spec: ActionSpec,
  ) {
    const site = engine.root.at(section, key)
    this.label = labelOf(key, spec)
    this.isOffered = engine.vocabulary.formula(site.at('when').begin(''), spec.when)
    this.roll = new Roll(
      engine,
      site.begin(`${key}()`, ...(spec.target ? ['target'] : [])),
      spec,
      key,
    )
  }

  /** "DEX save". */
  titleWith(choice?: unknown): string {
    return choice ? `${String(choice)} ${inSentence(this.label)}` : this.label
  }

  *perform(outer: Scope, answers: Answers = {}): Procedure<Result> {
    const { roll, spec } = this
    const scope: Scope = { ...outer, locals: {} }
    const { table, who } = scope
    yield* roll.prepare(scope, answers)
    const title = table.isSilent ? this.label : this.titleWith(scope.locals.choice)
    const isGms = spec.for === 'gm'
    const { outcome, total, detail } = yield* roll.throw(scope, title, isGms || !isPc(who))
    if (!table.isSilent && (outcome || roll.dice)) {
      const number = roll.dice || spec.add !== undefined ? ` ${numeral(total)}` : ''
      const result = `${title}${number}${outcome ? `, ${inSentence(outcome.label)}` : ''}.`
      table.log({
        kind: 'roll',
        detail,
        tone: outcome?.tone === 'plain' ? undefined : outcome?.tone,
        text: `${isGms ? capitalised(result) : `${who.name}: ${result}`} ${outcome?.words(scope) ?? ''}`.trim(),
        who: isGms ? [] : scope.target ? [who, scope.target] : [who],
        audience: isGms ? 'gm' : audienceFor(who),
      })
    }
    if (outcome?.steps.length) yield* follow(outcome.steps, scope)
    if (roll.steps.length > 0) yield* follow(roll.steps, scope)
    if (this.section === 'rests') restoreByRest(this.engine, scope, this.label)
    return { passed: outcome?.passed ?? true, total }
  }
}
