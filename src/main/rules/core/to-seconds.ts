/** For upgrades from format 1, whose clock counted minutes. Whatever is no number stays as it is. */
export function toSeconds<Old extends object>(old: Old, ...keys: (keyof Old)[]): Old {
  const times = keys.flatMap((key) => (typeof old[key] === 'number' ? [[key, old[key] * 60]] : []))
  return { ...old, ...Object.fromEntries(times) }
}
