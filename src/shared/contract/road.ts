import type { Requests } from './request'

export const roadRequests = {} satisfies Requests

export const roadShellRequests = {} satisfies Requests
