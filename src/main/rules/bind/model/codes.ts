import { z } from 'zod'
import data from '@resources/bind/judge/codes.json'
import { folded } from '@shared/words'
import { catalogue } from '../../core/catalogue'
import type { Sheet } from './sheet'

const codeSchema = z.object({
  name: z.string(),
  deeds: z.array(z.string()),
  cause: z.string(),
  /** A payment is taken to be for the cause by a word in its reason, or by what it buys. */
  words: z.array(z.string()),
  groups: z.array(z.string()),
  /** Or by being so many times the usual price. */
  times: z.int().optional(),
  /** It has one award, for an emptied purse, in place of the three thresholds. */
  spendsAll: z.boolean().default(false),
})

export type Code = z.output<typeof codeSchema>

export const codes = catalogue(z.array(codeSchema), data)

export const codeNames = (): string[] => codes().map(({ name }) => name)

export const codeOf = ({ code }: Sheet): Code | undefined =>
  codes().find(({ name }) => folded(name) === folded(code))
