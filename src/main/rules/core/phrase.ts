import type { Reading } from '@shared/actions'
import { folded } from '@shared/words'
import { present } from './table'
import type { Character } from './character'
import type { Game, Table } from './table'

/** One form of line that the command bar understands. */
export interface Phrase<G extends Game = Game> {
  /** Shown in help, with what it does. */
  example: string
  meaning: string
  /** Undefined if the line is not of this form. Refuses if it is, but is wrong. Changes nothing. */
  read(words: string[], table: Table<G>): Reading | undefined
}

export interface Opening<Item> {
  found: Item
  rest: string[]
}

/**
 * The thing that the first words name. The longest whole name wins; failing that, the first word
 * may be the start of exactly one name.
 */
export function named<Item>(
  words: string[],
  items: readonly Item[],
  namesOf: (item: Item) => string[],
): Opening<Item> | undefined {
  const known = items.map((item) => ({ item, names: namesOf(item).map(folded) }))
  for (let length = Math.min(words.length, 12); length > 0; length--) {
    const phrase = folded(words.slice(0, length).join(' '))
    const match = known.find(({ names }) => names.includes(phrase))
    if (match) return { found: match.item, rest: words.slice(length) }
  }
  const start = folded(words[0] ?? '')
  const [only, another] = known.filter(({ names }) => names.some((name) => name.startsWith(start)))
  if (start.length >= 3 && only && !another) return { found: only.item, rest: words.slice(1) }
}

/** The character in play whom the first words name. */
export const someone = <G extends Game>(
  words: string[],
  table: Table<G>,
): Opening<Character<G['sheet']>> | undefined => named(words, present(table), ({ name }) => [name])
