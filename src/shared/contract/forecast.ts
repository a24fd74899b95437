import type { Requests } from './request'

export const forecastRequests = {} satisfies Requests

export const forecastShellRequests = {} satisfies Requests
