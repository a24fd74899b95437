import type { displayShellRequests } from '@shared/contract/display'
import type { Service } from '../handlers'

export const displayService: Service<typeof displayShellRequests> = () => ({})
