import type { Reading } from '@shared/actions'
import { Refusal } from '@shared/refusal'
import { simplified, withoutTitle } from '@shared/words'
import { party, present } from './table'
import type { Character } from './character'
import type { Game, Table } from './table'

export interface PhraseReading extends Reading {
  /** Keys of answers that no word gave, and that the action is free to have no use for. */
  implied?: string[]
}

/** One form of line that the command bar understands. */
export interface Phrase<On extends Table = Table> {
  /** Shown in help, with what it does. */
  example: string
  meaning: string
  /**
   * Undefined if the line is not of this form. Refuses if it is, but is wrong. Changes nothing.
   * `line` is the text as typed, for phrases that keep it.
   */
  read(words: string[], table: On, line: string): PhraseReading | undefined
}

/** What the first way to read something gives. A refusal counts only if no later way can read it. */
export function firstReading<Way, Read>(
  ways: readonly Way[],
  read: (way: Way) => Read | undefined,
): Read | undefined {
  let refusal: Refusal | undefined
  for (const way of ways) {
    try {
      const reading = read(way)
      if (reading) return reading
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusal ??= error
    }
  }
  if (refusal) throw refusal
  return undefined
}

export interface Opening<Item> {
  found: Item
  rest: string[]
}

/** Three letters, or one Chinese or Korean character, are enough to stand for a name. */
const isTelling = (start: string): boolean =>
  start.length >= 3 || /[\p{Script=Han}\p{Script=Hangul}]/u.test(start)

/** Tells Zoë from Zoe, where both are here. */
const isSpeltAs = (names: string[], words: string[]): boolean =>
  names.some((name) => words.join(' ').toLowerCase().startsWith(name.toLowerCase()))

/**
 * The thing that the first words name. The longest whole name wins; failing that, the first word
 * may be the start of exactly one name.
 */
export function named<Item>(
  words: string[],
  items: readonly Item[],
  namesOf: (item: Item) => string[],
): Opening<Item> | undefined {
  const known = items.map((item) => ({ item, names: namesOf(item).map(simplified) }))
  for (let length = Math.min(words.length, 12); length > 0; length--) {
    const phrase = simplified(words.slice(0, length).join(' '))
    const matches = known.filter(({ names }) => names.includes(phrase))
    const match = matches.find(({ item }) => isSpeltAs(namesOf(item), words)) ?? matches[0]
    if (match) return { found: match.item, rest: words.slice(length) }
  }
  const start = simplified(words[0] ?? '')
  const [only, another] = known.filter(({ names }) => names.some((name) => name.startsWith(start)))
  if (isTelling(start) && only && !another) return { found: only.item, rest: words.slice(1) }
}

/** The one here, or of the party, whom the first words name, if need be without their title or by a last name. */
export function someone<G extends Game>(
  words: string[],
  table: Table<G>,
): Opening<Character<G['sheet']>> | undefined {
  const elsewhere = party(table).filter(({ presence }) => presence === 'present')
  const everyone = [...new Set([...present(table), ...elsewhere])]
  const opening = named(words, everyone, ({ name, trueName }) => [name, trueName || name])
  const word = simplified(words[0] ?? '')
  if (opening || !isTelling(word)) return opening
  const untitled = named(words, everyone, ({ name }) => [withoutTitle(name)])
  if (untitled) return untitled
  const [only, another] = everyone.filter(({ name }) => simplified(name).endsWith(` ${word}`))
  return only && !another ? { found: only, rest: words.slice(1) } : undefined
}
