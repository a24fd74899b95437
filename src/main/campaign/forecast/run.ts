import { rulesetFor } from '@main/rules'
import { FightTally } from '@main/rules/core/forecast/tally'
import type { Forecast } from '@shared/contract/forecast'
import type { ForecastPlan } from './scenarios'

const FIGHTS = { main: 5000, comparison: 2000, sweep: 400 }

/** Every scenario gains this share of its fights in turn, so that all the figures sharpen together. */
const PASSES = 100

/** Plays a forecast a slice at a time. After each, `report` gives the figures so far. */
export function* runForecast(
  plan: ForecastPlan,
): Generator<() => Omit<Forecast, 'job' | 'isFinished'>> {
  const ruleset = rulesetFor(plan.ruleset, plan.source)
  const main = new FightTally(ruleset, plan.main, plan.seed)
  const [comparisons, sweep] = [
    plan.comparisons.map(({ label, scenario }) => ({
      label,
      tally: new FightTally(ruleset, scenario, plan.seed),
    })),
    plan.sweep.map(({ foes, scenario }) => ({
      foes,
      tally: new FightTally(ruleset, scenario, plan.seed),
    })),
  ]
  const hasBegun = ({ tally }: { tally: FightTally }): boolean => tally.fights > 0
  const report = () => ({
    main: main.figures,
    comparisons: comparisons
      .filter(hasBegun)
      .map(({ label, tally }) => ({ label, ...tally.figures })),
    sweep: sweep.filter(hasBegun).map(({ foes, tally }) => ({ foes, ...tally.figures })),
  })
  const work = [
    { tally: main, fights: FIGHTS.main },
    ...comparisons.map(({ tally }) => ({ tally, fights: FIGHTS.comparison })),
    ...sweep.map(({ tally }) => ({ tally, fights: FIGHTS.sweep })),
  ]
  for (let pass = 1; pass <= PASSES; pass++) {
    for (const { tally, fights } of work) {
      while (tally.fights < (fights * pass) / PASSES) tally.playOne()
      yield report
    }
  }
}
