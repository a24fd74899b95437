import { z } from 'zod'
import { ATTRIBUTES } from './traits'

/** A Natural Roll left on the table, for anyone else who tries the same thing. */
export const taskSchema = z.object({
  id: z.string(),
  /** What is being tried. Empty for a bare roll. */
  name: z.string(),
  attribute: z.enum(ATTRIBUTES),
  skill: z.string(),
  tn: z.int(),
  natural: z.int(),
  /** The darker die first. Empty if only their sum was given. */
  faces: z.array(z.int()),
  isResting: z.boolean(),
  isSecret: z.boolean(),
  /** The day that the dice were thrown. By the next, things have changed. */
  day: z.int().default(0),
  /** The Interval and the spot. Anywhere else, the same roll is taken for another task. */
  setting: z.string().default(''),
  /** Each character's or band's latest total, and the whole bonus that each member brought. */
  attempts: z.array(
    z.object({
      ids: z.array(z.string()),
      by: z.string(),
      total: z.int(),
      bonuses: z.array(z.int()).default([]),
    }),
  ),
})

export type Task = z.output<typeof taskSchema>
