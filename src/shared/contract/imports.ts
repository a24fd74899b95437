import type { Requests } from './request'

export const importRequests = {} satisfies Requests

export const importShellRequests = {} satisfies Requests
