import type { z } from 'zod'
import type { Single } from '@main/rules/core/records'

/** What went wrong with a value, as "name: too small". */
export const firstIssue = ({ issues: [issue] }: z.ZodError): string =>
  [issue?.path.join(', '), issue?.message].filter(Boolean).join(': ')

/** A few megabytes: enough for all that is in play, and for the map that it is played on. */
const MOST_LETTERS_REMEMBERED = 2_000_000

/** Texts that a schema passed and left as they were. Every view reads the same ones again. */
const passed = new Map<string, z.ZodType>()
let lettersRemembered = 0

function remember(data: string, schema: z.ZodType): void {
  if (lettersRemembered > MOST_LETTERS_REMEMBERED) {
    passed.clear()
    lettersRemembered = 0
  }
  passed.set(data, schema)
  lettersRemembered += data.length
}

/** Undefined for a record that is not JSON or does not fit its schema. */
export function readRecord<Value>({ schema }: Single<Value>, data: string): Value | undefined {
  try {
    if (passed.get(data) === schema) return JSON.parse(data) as Value
    const value = schema.safeParse(JSON.parse(data)).data
    if (JSON.stringify(value) === data) remember(data, schema)
    return value
  } catch {
    return undefined
  }
}
