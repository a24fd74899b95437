const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object)

/**
 * `fresh`, but made of the very parts of `old` that it equals, or `old` itself if it equals that.
 * Vue then draws again only what has changed. `fresh` is edited in place.
 */
export function reusing<Value>(old: unknown, fresh: Value): Value {
  if (!isPlain(old) || !isPlain(fresh) || Array.isArray(old) !== Array.isArray(fresh)) return fresh
  const [keys, oldKeys] = [Object.keys(fresh), Object.keys(old)]
  let isSame = keys.length === oldKeys.length
  for (const [index, key] of keys.entries()) {
    const part = reusing(old[key], fresh[key])
    if (part !== fresh[key]) Reflect.set(fresh, key, part)
    isSame &&= key === oldKeys[index] && part === old[key]
  }
  return isSame ? (old as Value) : fresh
}
