import type { Requests } from './request'

export const displayRequests = {} satisfies Requests

export const displayShellRequests = {} satisfies Requests
