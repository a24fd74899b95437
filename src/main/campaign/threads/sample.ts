import { z } from 'zod'
import { started } from '@main/rules/core/clocks'
import { addThread } from '@main/rules/core/threads'
import { segmentSchema, threadSchema } from '@shared/threads'
import type { CampaignTable } from '../core/campaign-table'
import { followLink } from '../core/links'
import { sampleFile } from '../core/samples'

const sampleSchema = threadSchema.omit({ id: true, personId: true }).extend({
  person: z.string().optional(),
  isRunning: z.boolean().default(false),
  segments: z.array(segmentSchema.omit({ id: true, threadId: true, order: true })).default([]),
})

export function addSample(table: CampaignTable): void {
  const sample = sampleFile(table.ruleset, 'threads', z.array(sampleSchema)) ?? []
  for (const { person, isRunning, ...fields } of sample) {
    const thread = addThread(table, {
      ...fields,
      personId: person && followLink(table, person)?.id,
    })
    if (isRunning) thread.clock &&= started(thread.clock, table.now)
  }
}
