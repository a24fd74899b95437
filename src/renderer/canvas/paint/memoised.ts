/** A function of an object that is worked out once for each. */
export function memoised<Key extends object, Rest extends unknown[], Value>(
  work: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, { rest: string; value: Value }>()
  return (key, ...rest) => {
    let entry = known.get(key)
    if (entry?.rest !== JSON.stringify(rest)) {
      known.set(key, (entry = { rest: JSON.stringify(rest), value: work(key, ...rest) }))
    }
    return entry.value
  }
}
