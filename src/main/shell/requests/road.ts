import type { roadShellRequests } from '@shared/contract/road'
import type { Service } from '../handlers'

export const roadService: Service<typeof roadShellRequests> = () => ({})
