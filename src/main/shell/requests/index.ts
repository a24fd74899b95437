import type { shellRequests } from '@shared/contract'
import type { Service } from '../core/handlers'
import { appService } from './app'
import { displayService } from './display'
import { forecastService } from './forecast'
import { importService } from './imports'
import { journalService } from './journal'
import { mapService } from './map'
import { paperService } from './paper'
import { safetyService } from './safety'

export const services: Service<typeof shellRequests> = (shell) => ({
  ...appService(shell),
  ...mapService(shell),
  ...displayService(shell),
  ...journalService(shell),
  ...paperService(shell),
  ...importService(shell),
  ...forecastService(shell),
  ...safetyService(shell),
})
