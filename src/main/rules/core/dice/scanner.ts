import { refuse } from '@shared/refusal'

/** Each swap keeps the length, so that positions in messages match what was typed. */
const plain = (text: string): string =>
  text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[−–—]/g, '-')
    .replace(/×/g, '*')
    .replace(/÷/g, '/')

/** Walks through a dice expression, and knows where it stands when it must refuse. */
export class Scanner {
  position = 0
  private readonly text: string

  constructor(private readonly typed: string) {
    this.text = plain(typed)
  }

  /** Takes what the pattern matches right here, if anything. */
  take(pattern: RegExp): string | undefined {
    const sticky = new RegExp(pattern.source, 'y')
    sticky.lastIndex = this.position
    const found = sticky.exec(this.text)?.[0]
    this.position += found?.length ?? 0
    return found
  }

  /** The same, after any spaces and [labels]. */
  takeSpaced(pattern: RegExp): string | undefined {
    this.take(/(\s|\[[^\]]*\])*/)
    return this.take(pattern)
  }

  takeWhole(): number | undefined {
    const digits = this.take(/\d+/)
    return digits === undefined ? undefined : Number(digits)
  }

  expected(what: string): never {
    const [found] = this.typed.slice(this.position)
    return this.refuse(`expected ${what} but ${found ? `found “${found}”` : 'it ends there'}`)
  }

  refuse(cause: string, position = this.position): never {
    return refuse(`Cannot read “${this.typed}” at position ${position + 1}: ${cause}.`)
  }
}
