import { z } from 'zod'
import { addThread } from '@main/rules/core/threads'
import { segmentSchema, threadSchema } from '@shared/threads'
import type { CampaignTable } from '../core/campaign-table'
import { followLink } from '../core/links'
import { sampleFile } from '../core/samples'

const sampleSchema = threadSchema.omit({ id: true, personId: true }).extend({
  person: z.string().optional(),
  segments: z.array(segmentSchema.omit({ id: true, threadId: true, order: true })).default([]),
})

export function addSample(table: CampaignTable): void {
  const sample = sampleFile(table.ruleset, 'threads', z.array(sampleSchema)) ?? []
  for (const { person, ...fields } of sample)
    addThread(table, { ...fields, personId: person && followLink(table, person)?.id })
}
