import { Worker } from 'node:worker_threads'
import { planForecast } from '@main/campaign/forecast/scenarios'
import type { Forecast, forecastShellRequests } from '@shared/contract/forecast'
import { messageOf } from '@shared/refusal'
import workerPath from '../forecast-worker?modulePath'
import type { Service } from '../handlers'

/** A rule that never ends must stop the forecast, not use up the computer's memory. */
const LIMITS = { maxOldGenerationSizeMb: 512 }

export const forecastService: Service<typeof forecastShellRequests> = (desk) => {
  let worker: Worker | undefined
  const stop = (): void => void worker?.terminate()
  desk.on('closing', stop)

  return {
    'forecast.start'({ job, ...subject }) {
      stop()
      const workerData = planForecast(desk.campaign.dispatcher, subject)
      worker = new Worker(workerPath, { workerData, resourceLimits: LIMITS })
        .on('message', (figures: Omit<Forecast, 'job'>) =>
          desk.tell('forecast', { ...figures, job }),
        )
        .on('error', (error) => {
          const failure = `The forecast stopped: ${messageOf(error)}`
          desk.tell('forecast', { job, isFinished: true, failure, comparisons: [], sweep: [] })
        })
    },
    'forecast.stop': stop,
  }
}
