/**
 * A pure function that keeps its last few results. Arguments are compared by identity, and the
 * same ones give the very same result, so such functions can be chained. Edit no result.
 */
export function remembering<Args extends unknown[], Value>(
  most: number,
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  const recent: { args: Args; value: Value }[] = []
  return (...args) => {
    const at = recent.findIndex((each) => areSame(each.args, args))
    const [known = { args, value: work(...args) }] = at < 0 ? [] : recent.splice(at, 1)
    recent.unshift(known)
    recent.splice(most)
    return known.value
  }
}

export const areSame = (one: unknown[], other: unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index])
