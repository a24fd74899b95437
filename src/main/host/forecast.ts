import { planForecast } from '@main/campaign/forecast/scenarios'
import type { Forecast } from '@shared/contract/forecast'
import { messageOf } from '@shared/refusal'
import type { CampaignHost } from './campaign-host'
import workerPath from './forecast-worker?modulePath'
import { runThread } from './jobs'

/** A rule that never ends must stop the forecast, not use up the computer's memory. */
const resourceLimits = { maxOldGenerationSizeMb: 512 }

/** Reports its figures as they firm up, until it ends or another forecast starts. */
export function startForecast(
  { campaign, jobs }: CampaignHost,
  subject: Parameters<typeof planForecast>[1],
  onMessage: (figures: Omit<Forecast, 'job'>) => void,
): void {
  jobs.cancel('forecast')
  const workerData = planForecast(campaign.dispatcher, subject)
  jobs
    .run('forecast', (signal) =>
      runThread(workerPath, { workerData, resourceLimits, signal, onMessage }),
    )
    .catch((error: unknown) => {
      const failure = `The forecast stopped: ${messageOf(error)}`
      onMessage({ isFinished: true, failure, comparisons: [], sweep: [] })
    })
}
