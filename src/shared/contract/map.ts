import type { Requests } from './request'

export const mapRequests = {} satisfies Requests

export const mapShellRequests = {} satisfies Requests
