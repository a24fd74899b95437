import type { safetyShellRequests } from '@shared/contract/safety'
import type { Service } from '../handlers'

export const safetyService: Service<typeof safetyShellRequests> = () => ({})
