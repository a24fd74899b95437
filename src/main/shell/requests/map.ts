import type { mapShellRequests } from '@shared/contract/map'
import type { Service } from '../handlers'

export const mapService: Service<typeof mapShellRequests> = () => ({})
