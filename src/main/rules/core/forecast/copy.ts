import type { TableState } from '../plain-table'
import type { Game } from '../table'

/** A deep copy of plain data, several times faster than `structuredClone`. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as Value
  const copy = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key])
  return copy
}

export const copyOfTable = <G extends Game>({
  content,
  ...state
}: TableState<G>): TableState<G> => ({
  ...copyOf(state),
  content,
})
