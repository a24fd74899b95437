import type { paperShellRequests } from '@shared/contract/paper'
import type { Service } from '../handlers'

export const paperService: Service<typeof paperShellRequests> = () => ({})
