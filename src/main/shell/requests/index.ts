import type { shellRequests } from '@shared/contract'
import type { Service } from '../handlers'
import { deskService } from './desk'
import { displayService } from './display'
import { forecastService } from './forecast'
import { importService } from './imports'
import { journalService } from './journal'
import { mapService } from './map'
import { paperService } from './paper'
import { safetyService } from './safety'

export const services: Service<typeof shellRequests> = (desk) => ({
  ...deskService(desk),
  ...mapService(desk),
  ...displayService(desk),
  ...journalService(desk),
  ...paperService(desk),
  ...importService(desk),
  ...forecastService(desk),
  ...safetyService(desk),
})
