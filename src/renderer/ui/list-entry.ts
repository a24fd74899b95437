import type { ListEntry } from '@shared/actions'
import { simplified } from '@shared/words'

const MOST_OFFERED = 8

/** The words of the entry that ends at the cursor, less any count before them: "tor" in "rope, 3 tor". */
export const entryBefore = (text: string): string =>
  /(?:^|[,;\n])\s*(?:\d+\s*[x×]?\s+)?([^,;\n]*)$/.exec(text)?.[1] ?? ''

/**
 * Those that begin so, then those with a later word that does, then those with such an alias. None
 * once it is one of them.
 */
export function completions(typed: string, entries: readonly ListEntry[]): string[] {
  const start = simplified(typed)
  const all = entries.map((entry) => [entry].flat())
  if (all.some(([name = '']) => simplified(name) === start)) return []
  const fits = (name: string): boolean => ` ${simplified(name)}`.includes(` ${start}`)
  const names = all.map(([name = '']) => name)
  const found = new Set([
    ...names.filter((name) => simplified(name).startsWith(start)),
    ...names.filter(fits),
    ...names.filter((_, index) => all[index]?.some(fits)),
  ])
  return [...found].slice(0, start ? MOST_OFFERED : undefined)
}
