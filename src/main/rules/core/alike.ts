type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

/** Whether plain data are equal. A key that holds undefined counts as missing. */
export const isAlike = (one: unknown, other: unknown): boolean =>
  hasFields(one) && hasFields(other)
    ? Object.keys({ ...one, ...other }).every((key) => isAlike(one[key], other[key]))
    : one === other

/** A copy after its original has changed: it follows wherever it had not been made to differ. */
export function following<Value>(copy: Value, before: unknown, after: unknown): Value {
  if (isAlike(copy, before)) return structuredClone(after) as Value
  if (Array.isArray(copy) || !hasFields(copy) || !hasFields(before) || !hasFields(after))
    return copy
  const keys = Object.keys({ ...copy, ...after })
  const entries = keys.map((key) => [key, following(copy[key], before[key], after[key])])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Value
}
