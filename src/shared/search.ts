/** How text is searched, the same in the file's indexes and in lists held in memory. */
import { folded, inPlainLetters } from './words'

/** Scripts that run a name into the words around it, so that each sign counts as a word. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('')

/** The pattern for a letter that makes one word with its neighbours. */
export const JOINING_LETTER = `[^\\P{L}${UNSPACED}]`

/** Folding takes a Hangul syllable apart, into a first consonant and the rest. */
const SYLLABLE = '[\\u1100-\\u115f][\\u1160-\\u11ff]*'

const PIECE = new RegExp(`${SYLLABLE}|[${UNSPACED}]|${JOINING_LETTER}+\\p{N}*|\\p{N}+`, 'gu')

/** A word that may have several pieces. Most are a to z and a stop, and need no second look. */
const UNEVEN_WORD = /(?<![^ ])(?![a-z]+[.,:;]?(?![^ ]))[^ ]{2,}/g

const plainly = (text: string): string => inPlainLetters(folded(text).replace(/\p{M}/gu, ''))

/** Each word as the pieces that its punctuation parts: "Half-Orc" is half and orc. */
export const wordPieces = (text: string): string[][] =>
  plainly(text)
    .split(' ')
    .map((word) => [...(word.match(PIECE) ?? [])])
    .filter((pieces) => pieces.length > 0)

/** What a text is found by: every piece, and then each punctuated word run together. */
export function searchTerms(text: string): string {
  const plain = plainly(text)
  const joined = (plain.match(UNEVEN_WORD) ?? [])
    .map((word) => word.match(PIECE) ?? [])
    .filter((pieces) => pieces.length > 1)
  return [plain.match(PIECE) ?? [], joined.map((pieces) => pieces.join(''))].flat().join(' ')
}

/** Whether a text has a word beginning with each word of the query. */
export function matcher(query: string): (text: string) => boolean {
  const words = wordPieces(query)
  return (text) => {
    const terms = ` ${searchTerms(text)}`
    const has = (pieces: string[]): boolean =>
      terms.includes(` ${pieces.join(' ')}`) || terms.includes(` ${pieces.join('')}`)
    return words.length > 0 && words.every(has)
  }
}
