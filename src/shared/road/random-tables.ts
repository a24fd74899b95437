import { z } from 'zod'

export const tableRowSchema = z.object({
  from: z.int(),
  to: z.int(),
  /** Dice at its start are rolled, and a creature that it names can be fought: "2D6 wolves". */
  text: z.string().trim().min(1).max(2000),
  /** The watch in which it is met. Left empty, that is rolled. */
  when: z.string().max(40).default(''),
})

export const randomTableSchema = z.object({
  id: z.string(),
  name: z.string().trim().min(1).max(120),
  /** In the dice language. */
  dice: z.string().trim().min(1).max(100),
  rows: z.array(tableRowSchema).min(1).max(10_000),
})

export type RandomTable = z.output<typeof randomTableSchema>
export type TableRow = RandomTable['rows'][number]
