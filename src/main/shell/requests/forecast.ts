import { startForecast } from '@main/host/forecast'
import type { forecastShellRequests } from '@shared/contract/forecast'
import type { Service } from '../core/handlers'

export const forecastService: Service<typeof forecastShellRequests> = (shell) => ({
  'forecast.start': ({ job, ...subject }) =>
    startForecast(shell.session, subject, (figures) => shell.tell('forecast', { ...figures, job })),
  'forecast.stop': () => shell.session.jobs.stop('forecast'),
})
