import type { Requests } from './request'

export const paperRequests = {} satisfies Requests

export const paperShellRequests = {} satisfies Requests
