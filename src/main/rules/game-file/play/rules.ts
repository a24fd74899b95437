/** Compiles all that a game file does. */
import { refuse } from '@shared/refusal'
import { isDead } from '../../core/incapacity'
import { DONE } from '../../core/procedure'
import type { Procedure } from '../../core/procedure'
import { formulaOf } from '../model/formula'
import type { Formula, Scope } from '../model/game'
import type { Model } from '../model/model'
import { actionSpecs } from '../model/phrasing'
import { noteFate } from './changes'
import { FileAction } from './file-action'
import type { Engine, GameEvent } from './engine'
import { Harm } from './harm'
import { anyApplies, follow, stepsOf } from './steps'
import type { Steps } from './steps'

export interface Rules extends Engine {
  actions: Map<string, FileAction>
  harm: Harm
  /** What happens when a condition's time runs out, by its name. */
  endings: Map<string, Steps>
  formula(
    path: string[],
    source: string | number | boolean | undefined,
    ...locals: string[]
  ): Formula
}

const EVENT_LOCALS: Partial<Record<GameEvent, string[]>> = {
  march: ['road', 'terrain', 'night', 'lost'],
  forcedMarch: ['hour'],
  night: ['fed', 'slept'],
}

/** Runs something that may fell or revive those in its scope, and says so if it does. */
export const noting = <Result>(scope: Scope, procedure: Procedure<Result>): Procedure<Result> =>
  scope.table.isSilent ? procedure : withFates(scope, procedure)

function* withFates<Result>(
  { table, who, target }: Scope,
  procedure: Procedure<Result>,
): Procedure<Result> {
  const cast = target && target !== who ? [who, target] : [who]
  const before = cast.map((each) => table.ruleset.incapacity(table, each))
  const result = yield* procedure
  cast.forEach((each, place) => noteFate(table, each, before[place]))
  return result
}

export function rulesOf(model: Model): Rules {
  const { spec, root, vocabulary } = model
  const engine: Engine = {
    ...model,
    perform: (key, scope, answers) =>
      (actions.get(key) ?? refuse(`There is no ${key}.`)).perform(scope, answers),
    hurt: (scope, blows, how) => harm.hurt(scope, blows, how),
    happen(event, scope) {
      const steps = events.get(event)
      const isDue =
        steps && anyApplies(steps, scope) && (event === 'falls' || !isDead(scope.table, scope.who))
      return isDue ? noting(scope, follow(steps, scope)) : DONE
    },
  }
  const actions = new Map(
    actionSpecs(spec).map(({ key, section, action }) => [
      key,
      new FileAction(engine, section, key, action),
    ]),
  )
  const harm = new Harm(engine)
  const events = new Map(
    Object.entries(spec.events).map(([event, steps]) => {
      const site = root
        .at('events', event)
        .begin(event, ...(EVENT_LOCALS[event as GameEvent] ?? []))
      return [event, stepsOf(engine, site, steps)]
    }),
  )
  const endings = new Map(
    Object.entries(spec.conditions).flatMap(([name, given]) =>
      typeof given === 'string' || given.then.length === 0
        ? []
        : [
            [
              name,
              stepsOf(engine, root.at('conditions', name, 'then').begin(name), given.then),
            ] as const,
          ],
    ),
  )
  return {
    ...{ ...engine, actions, harm, endings },
    formula: (path, source, ...locals) =>
      source === undefined
        ? formulaOf('', () => 0)
        : vocabulary.formula(root.at(...path).begin('', ...locals), source),
  }
}
