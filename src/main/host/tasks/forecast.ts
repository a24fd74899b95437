import { runForecast } from '@main/campaign/forecast/run'
import type { Lane } from '@main/campaign/forecast/run'
import type { ForecastPlan } from '@main/campaign/forecast/scenarios'
import { rulesetFor, withRules } from '@main/rules'
import type { Score } from '@main/rules/core/forecast/tally'
import type { Task } from './task'

const REPORT_EVERY_MS = 200

/** Sends its scores ahead as they grow. */
export async function forecast(
  { owner }: Task,
  { plan, lane }: { plan: ForecastPlan; lane: Lane },
): Promise<Score[]> {
  await withRules(() => rulesetFor(plan.ruleset, plan.source))
  let [reportedAt, scores] = [-Infinity, [] as Score[]]
  for (scores of runForecast(plan, lane)) {
    owner.stop.check()
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue
    owner.send(scores)
    reportedAt = performance.now()
  }
  return scores
}
