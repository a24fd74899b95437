import type { Requests } from './request'

export const safetyRequests = {} satisfies Requests

export const safetyShellRequests = {} satisfies Requests
