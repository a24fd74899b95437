import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { LONGEST_TITLE } from '@shared/journal'

/** Pictures that are kept ready to show. The id of one is its hash. */
export const keptPictures = collection({
  kind: 'picture',
  noun: 'picture',
  schema: z.object({
    id: z.string(),
    title: z.string().trim().min(1).max(LONGEST_TITLE),
    notes: z.string().default(''),
  }),
  title: 'title',
  prose: ['notes'],
})
