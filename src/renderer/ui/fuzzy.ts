import fuzzysort from 'fuzzysort'
import { simplified } from '@shared/words'

/** Best match first; with nothing typed, everything as it was. */
export function matching<Item>(
  query: string,
  items: readonly Item[],
  textsOf: (item: Item) => [name: string, detail?: string],
): readonly Item[] {
  if (query.trim() === '') return items
  const entries = items.map((item) => {
    const [name, detail = ''] = textsOf(item)
    return { item, name: simplified(name), detail }
  })
  return fuzzysort
    .go(simplified(query), entries, {
      keys: ['name', 'detail'],
      limit: entries.length,
      threshold: 0.2,
      scoreFn: (found) => found.score * (found[0]?.score ? 1 : 0.6),
    })
    .map(({ obj }) => obj.item)
}
