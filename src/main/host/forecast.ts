import { availableParallelism } from 'node:os'
import { forecastOf } from '@main/campaign/forecast/run'
import { planForecast } from '@main/campaign/forecast/scenarios'
import type { Score } from '@main/rules/core/forecast/tally'
import type { Forecast } from '@shared/contract/forecast'
import { messageOf } from '@shared/refusal'
import type { AppSession } from './app-session'

/** Each thread must warm up by itself, so more would gain little. */
const LANES = Math.min(availableParallelism(), 4)

/** A rule that never ends must stop the forecast, not use up the computer's memory. */
const HEAP_MB = 512

/** Reports its figures as they firm up, until it ends or another forecast starts. */
export function startForecast(
  session: AppSession,
  subject: Parameters<typeof planForecast>[1],
  report: (figures: Omit<Forecast, 'job'>) => void,
): void {
  const { campaign, lender } = session.host
  session.jobs.stop('forecast')
  const plan = planForecast(campaign.dispatcher, subject)
  const lanes: Score[][] = Array.from({ length: LANES }, () => [])
  const runs = lanes.map((_, index) => {
    const onNews = (scores: Score[]): void => {
      lanes[index] = scores
      report({ ...forecastOf(plan, lanes), isFinished: false })
    }
    const input = { plan, lane: { index, of: LANES } }
    return session.run('forecast', 'forecast', input, { lender, onNews, heapMb: HEAP_MB })
  })
  Promise.all(runs).then(
    (scores) => {
      if (scores.every((lane) => lane !== null))
        report({ ...forecastOf(plan, scores), isFinished: true })
    },
    (error: unknown) => {
      session.jobs.stop('forecast')
      const failure = `The forecast stopped: ${messageOf(error)}`
      report({ isFinished: true, failure, comparisons: [], sweep: [] })
    },
  )
}
