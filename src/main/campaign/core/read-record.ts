import type { z } from 'zod'
import { tried } from '@main/formats/core/faults'
import type { Single } from '@main/rules/core/records'

/** A few megabytes: enough for all that is in play, and for the map that it is played on. */
const MOST_LETTERS_REMEMBERED = 2_000_000

/** Texts that a schema passed and left as they were. Every view reads the same ones again. */
const passed = new Map<string, z.ZodType>()
let lettersRemembered = 0

export function rememberPassed(data: string, schema: z.ZodType): void {
  if (lettersRemembered > MOST_LETTERS_REMEMBERED) {
    passed.clear()
    lettersRemembered = 0
  }
  passed.set(data, schema)
  lettersRemembered += data.length
}

export function jsonIn(data: string): unknown {
  try {
    return JSON.parse(data)
  } catch {
    return undefined
  }
}

/** With a problem, the value is whatever JSON there is. */
type Read<Value> = { value: Value; problem?: undefined } | { value: unknown; problem: string }

export function readRecord<Value>({ schema }: Single<Value>, data: string): Read<Value> {
  const json = jsonIn(data)
  if (json === undefined) return { value: json, problem: 'its text is garbled' }
  if (passed.get(data) === schema) return { value: json as Value }
  const { value, fault } = tried(schema, json)
  if (fault !== undefined) return { value: json, problem: fault }
  if (JSON.stringify(value) === data) rememberPassed(data, schema)
  return { value }
}
