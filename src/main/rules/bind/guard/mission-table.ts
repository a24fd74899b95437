import { z } from 'zod'
import data from '@resources/bind/judge/missions.json'
import { catalogue } from '../../core/catalogue'

const silver = z.int().default(0)

const rowSchema = z.object({
  giver: z.string(),
  terms: z.string(),
  tasks: z.array(
    z.object({
      text: z.string(),
      inSables: z.string().optional(),
      note: z.string().optional(),
      /** For the troupe to share. */
      lump: silver,
    }),
  ),
  each: silver,
  leader: silver,
  /** Shared among all but the leader. */
  rest: silver,
  /** Added to each one's debt if it is not done. */
  forfeit: silver,
  /** It is none of the guard's business, so it comes as well as orders, and earns no rank. */
  isOnTheSide: z.boolean().default(false),
})

export type MissionRow = z.output<typeof rowSchema>

export const missionTable = catalogue(
  z.object({ rows: z.array(rowSchema), complications: z.array(z.string()) }),
  data,
)
