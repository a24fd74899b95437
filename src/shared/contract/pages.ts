import { z } from 'zod'
import type { PlayPattern } from '../markdown/plays'
import type { LinkTarget, PageView } from '../pages'
import { recordRef } from './records'
import { takes } from './request'

const ref = z.strictObject(recordRef)
const name = z.string().max(1000)

export const pageRequests = {
  'page.view': takes({ ref }).gives<PageView | null>(),
  /** Each name with where it leads, if anywhere. */
  'page.links': takes({ names: z.array(z.string()) }).gives<[string, LinkTarget | null][]>(),
  'page.patterns': takes().gives<PlayPattern[]>(),
  'page.write': takes({ ref, text: z.string() }),
  'page.rename': takes({ ref, title: name }),
  'page.tick': takes({ ref, task: z.int().min(0), isDone: z.boolean() }),
}
