/** What the GM means to run. Each session keeps its plan, and what it did not use carries over. */
import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import type { Verb } from '@shared/log'
import { linksIn } from '@shared/markdown/references'
import { sameRef } from '@shared/ref'
import type { CampaignTable } from '../core/campaign-table'
import type { Draft } from '../core/draft'
import { followLink, refTo } from '../core/links'
import type { Session } from './sessions'

const planSchema = z.object({
  id: z.string(),
  title: z.string().trim().min(1).default('Next session'),
  text: z.string().default(''),
  isNext: z.boolean().default(false),
})

export type Plan = z.output<typeof planSchema>

export const plans = collection<Plan>({
  kind: 'plan',
  noun: 'plan',
  schema: planSchema,
  keys: ['isNext'],
  title: 'title',
  prose: ['text'],
  prepared: () => undefined,
})

export const nextPlan = (records: Draft): Plan | undefined =>
  records.allWith(plans, 'isNext', true)[0]

export const startPlan = (table: CampaignTable): Plan =>
  nextPlan(table.records) ??
  table.records.put(plans, planSchema.parse({ id: table.newId(), isNext: true }))

/** An item of a list, with whatever is indented under it. */
const ITEM = /^(?:[-*+]|\d+[.)]) .*(?:\n[ \t]+\S.*)*\n?/gm
const BOX = /^\s*(?:[-*+]|\d+[.)]) +\[(.)\]/gm

const USES: Verb[] = ['reached', 'entered', 'met', 'given', 'gained', 'settled']

/** Its boxes are ticked. Or it has none, and all that it links to has come up in play. */
function isUsed(table: CampaignTable, item: string, { id: sessionId }: Session): boolean {
  const boxes = [...item.matchAll(BOX)]
  if (boxes.length > 0) return boxes.every(([, mark]) => mark !== ' ')
  const cameUp = (name: string): boolean => {
    const found = followLink(table, name)
    const about = found && refTo(found)
    return (
      about !== undefined &&
      table.store.log
        .scan({ about, sessionId }, 'on')
        .flatMap(({ tallies = [], isCorrected }) => (isCorrected ? [] : tallies))
        .some(({ verb, ref }) => USES.includes(verb) && ref && sameRef(ref, about))
    )
  }
  const links = linksIn(item)
  return links.length > 0 && links.every(cameUp)
}

export function carryOver(table: CampaignTable, session: Session): void {
  const plan = nextPlan(table.records)
  const left = plan?.text.replace(ITEM, (item) => (isUsed(table, item, session) ? '' : item))
  if (!plan || left === undefined || left === plan.text) return
  const title = `Plan for session ${session.number}`
  table.records.put(plans, { id: table.newId(), title, text: plan.text, isNext: false })
  plan.text = left.trimEnd()
}
