import { isDeepStrictEqual as isSame } from 'node:util'
import { refuse } from '@shared/refusal'

type Fields = Record<string, unknown>

const PLACES = ['q,r', 'x,y', 'id,kind']

/** A place is one value: half of each would be somewhere that nobody went. */
export const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  !PLACES.includes(Object.keys(value).sort().join())

/**
 * Makes an edit by hand, from `before` to `after`, on a record that a correction has changed.
 * A value that the GM set stands. A list that both have changed has no right answer.
 */
export function reapplied(before: unknown, after: unknown, corrected: unknown): unknown {
  if (isSame(before, after)) return corrected
  if (isSame(before, corrected) || isSame(after, corrected) || after === undefined) return after
  if (hasFields(before) && hasFields(after) && hasFields(corrected)) {
    const fields = Object.keys({ ...corrected, ...after }).map((key) => [
      key,
      reapplied(before[key], after[key], corrected[key]),
    ])
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
  }
  return Array.isArray(after) || hasFields(after)
    ? refuse('It was an edit by hand to something that would now be different.')
    : after
}
