/** Fitting a name into the room that there is for it. Widths are in Latin letters. */
import { capitalised, withoutTitle } from '@shared/words'

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u

/** Latin letters with no separate accents, which need no segmenter. Making one takes a frame. */
const PLAIN = /^[ -\u02ff‘’]*$/

let segmenter: Intl.Segmenter | undefined

/** As a reader counts them: an accent or a joined emoji is never cut from its letter. */
const lettersOf = (text: string): string[] =>
  PLAIN.test(text)
    ? [...text]
    : Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment)

const widthOf = (text: string): number =>
  lettersOf(text).reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0)

function startOf(text: string, most: number): string {
  let [start, width] = ['', 0]
  for (const letter of lettersOf(text)) {
    if ((width += widthOf(letter)) > most) break
    start += letter
  }
  return start
}

export const numberIn = (name: string): string => /\s(\d{1,4})$/.exec(name)?.[1] ?? ''

/** A foe's number is kept: "Giant cen…12". Anyone else is cut between words if they can be. */
export function shortened(name: string, most: number): string {
  if (widthOf(name) <= most) return name
  const number = numberIn(name)
  const words = /^(.*)\s/.exec(startOf(name, most + 1))?.[1] ?? ''
  if (!number && widthOf(words) > 3) return words
  return `${startOf(name, most - number.length - 1).trimEnd()}…${number}`
}

/** One whole word to go by in a crowd: "Jed" for Jed Calloway, "Centipede 12" for a giant one. */
export function shortNameOf(name: string): string {
  const words = withoutTitle(name).split(' ')
  return capitalised((numberIn(name) ? words.slice(-2) : words.slice(0, 1)).join(' '))
}
