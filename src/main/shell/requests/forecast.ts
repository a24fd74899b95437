import type { forecastShellRequests } from '@shared/contract/forecast'
import type { Service } from '../handlers'

export const forecastService: Service<typeof forecastShellRequests> = () => ({})
