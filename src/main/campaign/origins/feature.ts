/** What each imported file became, so that importing it again replaces that and nothing else. */
import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import type { Feature } from '../core/feature'

export const origins = collection({
  kind: 'origin',
  noun: 'record of an import',
  schema: z.object({
    /** A hash of the file's whole path, which is not for those who are sent the campaign. */
    id: z.string(),
    /** Ids, by what the file calls each thing. One that has since been deleted is simply not found. */
    made: z.record(z.string(), z.string()),
  }),
})

export const originFeature: Feature = { kinds: () => [origins], handlers: {} }
