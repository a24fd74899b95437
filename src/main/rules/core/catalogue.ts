import type { z } from 'zod'

/** Works something out when it is first needed, so that launching pays for no unused ruleset. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined
  return () => (made ??= { value: make() }).value
}

/** Data from `resources/`, validated on first use. */
export const catalogue = <Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
): (() => z.output<Schema>) => lazy(() => schema.parse(data))
