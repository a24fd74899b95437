import { rulesetFor } from '@main/rules'
import { simulateFight } from '@main/rules/core/forecast/simulation'
import type { Scenario } from '@main/rules/core/forecast/simulation'
import { addFight, figuresOf, noScore } from '@main/rules/core/forecast/tally'
import type { Score } from '@main/rules/core/forecast/tally'
import type { Forecast } from '@shared/contract/forecast'
import type { ForecastPlan } from './scenarios'

const FIGHTS = { main: 5000, comparison: 2000, sweep: 400 }

/** Every scenario gains this share of its fights in turn, so that all the figures sharpen together. */
const PASSES = 100

/** One thread's share of a forecast: of every `of` fights, the one at `index`. */
export interface Lane {
  index: number
  of: number
}

const workOf = (plan: ForecastPlan): { scenario: Scenario; fights: number }[] => [
  { scenario: plan.main, fights: FIGHTS.main },
  ...plan.comparisons.map(({ scenario }) => ({ scenario, fights: FIGHTS.comparison })),
  ...plan.sweep.map(({ scenario }) => ({ scenario, fights: FIGHTS.sweep })),
]

/** Plays a slice at a time, and after each gives the scores so far, one for each scenario. */
export function* runForecast(
  plan: ForecastPlan,
  lane: Lane = { index: 0, of: 1 },
): Generator<Score[]> {
  const { seed } = plan
  const ruleset = rulesetFor(plan.ruleset, plan.source)
  const work = workOf(plan).map((each) => ({ ...each, score: noScore() }))
  const scores = work.map(({ score }) => score)
  for (let pass = 1; pass <= PASSES; pass++) {
    for (const { scenario, fights, score } of work) {
      const last = (fights * pass) / PASSES
      for (let number = score.fights * lane.of + lane.index + 1; number <= last; number += lane.of)
        addFight(score, number, simulateFight(ruleset, scenario, { seed, number }))
      yield scores
    }
  }
}

/** Pools the lanes' scores. The finished figures are the same however many lanes played. */
export function forecastOf(
  plan: ForecastPlan,
  lanes: Score[][],
): Omit<Forecast, 'job' | 'isFinished'> {
  const [main, ...others] = workOf(plan).map(({ scenario }, at) => {
    const scores = lanes.flatMap((lane) => lane[at] ?? [])
    return scores.some(({ fights }) => fights > 0) ? figuresOf(scenario, scores) : undefined
  })
  const swept = others.slice(plan.comparisons.length)
  return {
    main,
    comparisons: plan.comparisons.flatMap(({ label }, at) =>
      others[at] ? { label, ...others[at] } : [],
    ),
    sweep: plan.sweep.flatMap(({ foes }, at) => (swept[at] ? { foes, ...swept[at] } : [])),
  }
}
