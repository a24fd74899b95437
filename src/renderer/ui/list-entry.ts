import { simplified } from '@shared/words'

const MOST_OFFERED = 8

/** The words of the entry that ends at the cursor, less any count before them: "tor" in "rope, 3 tor". */
export const entryBefore = (text: string): string =>
  /(?:^|[,;\n])\s*(?:\d+\s*[x×]?\s+)?([^,;\n]*)$/.exec(text)?.[1] ?? ''

/** Those that begin so, and then those with a later word that does. None once it is one of them. */
export function completions(typed: string, entries: readonly string[]): string[] {
  const start = simplified(typed)
  const all = entries.map((entry) => ({ entry, at: ` ${simplified(entry)}`.indexOf(` ${start}`) }))
  if (entries.some((entry) => simplified(entry) === start)) return []
  return all
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at))
    .slice(0, start ? MOST_OFFERED : undefined)
    .map(({ entry }) => entry)
}
