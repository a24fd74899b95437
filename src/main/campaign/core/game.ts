/** A campaign played from a game file keeps its own copy of that file, as a record like any other. */
import { z } from 'zod'
import { rulesetFor } from '@main/rules'
import { single } from '@main/rules/core/records'
import type { Ruleset } from '@main/rules/core/ruleset'
import type { RecordSource } from '@main/storage/records'
import { Refusal, refuse } from '@shared/refusal'
import { THE_ONE } from './draft'
import { jsonIn } from './read-record'

export const gameFile = single({
  kind: 'game',
  noun: 'game file',
  schema: z.object({ source: z.string().default('') }),
})

/** `record` is the campaign's game record, if it has one. */
export function rulesetWith(id: string, record: unknown): Ruleset {
  const source = gameFile.schema.safeParse(record).data?.source || undefined
  try {
    return rulesetFor(id, source)
  } catch (error) {
    if (!source || !(error instanceof Refusal)) throw error
    return refuse(`Its game file cannot be read, and may need a newer Bothy. ${error.message}`)
  }
}

export function rulesetIn(id: string, records: Pick<RecordSource, 'one'>): Ruleset {
  const stored = records.one(gameFile.kind, THE_ONE)
  return rulesetWith(id, stored && jsonIn(stored))
}
