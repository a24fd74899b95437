import type { importShellRequests } from '@shared/contract/imports'
import type { Service } from '../handlers'

export const importService: Service<typeof importShellRequests> = () => ({})
