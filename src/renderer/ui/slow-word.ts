/**
 * A slow typist's first letters stand alone for long enough to be pressed as shortcuts. They are
 * remembered for a moment, and taken back if what follows shows that they began a word.
 */
import { simplified } from '@shared/words'

/** The longest that a slow typist hunts for the next key. */
const SLOW_KEY_MS = 3000

/** How things stood before a letter was pressed. */
export interface Checkpoint {
  restore(): void
  /** The words that a command can begin with. */
  openers: readonly string[]
}

export class SlowWord {
  letters = ''
  private lastAt = 0

  constructor(readonly before: Checkpoint) {}

  add(letter: string, at: number): void {
    this.letters += letter
    this.lastAt = at
  }

  isFreshAt(at: number): boolean {
    return at - this.lastAt <= SLOW_KEY_MS
  }

  /** Whether the letters and the text since spell a word that is known, such as "t" and "am ". */
  spells(since: string): boolean {
    const [word, rest] = (this.letters + since).split(' ')
    return rest !== undefined && this.before.openers.includes(simplified(word ?? ''))
  }

  /** Whether the text since makes sense without the letters, as a command after "next round" does. */
  isApartFrom(since: string): boolean {
    const [typed = '', rest] = since.split(' ')
    const word = simplified(typed)
    const isBegun = rest === undefined || word.length >= 3
    const opens = (opener: string): boolean =>
      opener === word || (isBegun && opener.startsWith(word))
    return /^(d?\d|d$|=)/.test(word) || (word !== '' && this.before.openers.some(opens))
  }
}
