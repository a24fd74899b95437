import type { TableState } from '../plain-table'
import type { Game } from '../table'

/** V8 keeps one copy of each key, and so compares two of them by address alone. */
const interned = <Value>(value: Value): Value =>
  typeof value === 'string' ? (Object.keys({ [value]: 0 })[0] as Value) : value

/** Makes deep copies of plain data as it is now, without searching it anew for each. */
export function copierOf<Value>(value: Value): () => Value {
  if (typeof value !== 'object' || value === null) return () => value
  if (Array.isArray(value)) {
    const items = value.map((item) => copierOf(interned(item)))
    return () => items.map((copy) => copy()) as Value
  }
  // Unlike a spread, `assign` stays quick however many shapes of object pass through it.
  const model = Object.assign({}, value) as Record<string, unknown>
  for (const key in model) model[key] = interned(model[key])
  const parts = Object.entries(model)
    .filter(([, part]) => typeof part === 'object' && part !== null)
    .map(([key, part]) => ({ key, copy: copierOf(part) }))
  return () => {
    const whole = Object.assign({}, model)
    for (const { key, copy } of parts) whole[key] = copy()
    return whole as Value
  }
}

export const copyOf = <Value>(value: Value): Value => copierOf(value)()

export function tableCopierOf<G extends Game>({
  content,
  ...state
}: TableState<G>): () => TableState<G> {
  const copy = copierOf(state)
  return () => Object.assign(copy(), { content })
}
