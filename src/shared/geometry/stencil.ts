import type { Point } from './grid'
import { legsOf, looped } from './plane'
import type { Box, Segment } from './plane'
import { DOTS_PER_CELL, rowFrom } from './region'
import type { Region } from './region'

const WORD_DOTS = 32

/**
 * A box of dots, a bit to each. Views across a large map are so ragged that joining them as runs
 * is slow, and here they are joined 32 dots at a time. The lowest bit of a word is its leftmost.
 */
export class Stencil {
  private readonly left: number
  private readonly top: number
  private readonly rows: number
  /** Words to a row. The last bit of each row stays clear, so no run goes on into the next. */
  private readonly across: number
  private readonly words: Int32Array
  /** For working in, with a spare row above and below. */
  private readonly spare: Int32Array

  /** The margin is in dots, and is room to spread into. */
  constructor(
    private readonly box: Box,
    margin: number,
  ) {
    this.left = Math.floor(box.x * DOTS_PER_CELL) - margin
    this.top = rowFrom(box.y) - margin
    this.rows = rowFrom(box.y + box.height) + margin - this.top
    const right = Math.ceil((box.x + box.width) * DOTS_PER_CELL) + margin
    this.across = Math.floor((right - this.left) / WORD_DOTS) + 1
    this.words = new Int32Array(this.across * this.rows)
    this.spare = new Int32Array(this.across * (this.rows + 2))
  }

  /** The dots of the box whose centres lie in a polygon. */
  add(polygon: readonly Point[]): void {
    const { words } = this
    const edges = this.edgesOf(polygon)
    // Each edge turns over every bit from there on.
    for (let at = 0, carry = 0; at < words.length; at++) {
      let word = edges[at] ?? 0
      word ^= word << 1
      word ^= word << 2
      word ^= word << 4
      word ^= word << 8
      word ^= (word << 16) ^ carry
      carry = word >> 31
      words[at] = (words[at] ?? 0) | word
    }
  }

  /** Larger by one dot on every side. */
  spread(): void {
    const { words, across } = this
    const wider = this.spare.fill(0)
    for (let at = 0, before = 0; at < words.length; at++) {
      const word = words[at] ?? 0
      const after = at + 1 < words.length ? (words[at + 1] ?? 0) : 0
      wider[at + across] = word | (word << 1) | (word >>> 1) | (before >>> 31) | (after << 31)
      before = word
    }
    for (let at = 0; at < words.length; at++) {
      words[at] = (wider[at] ?? 0) | (wider[at + across] ?? 0) | (wider[at + 2 * across] ?? 0)
    }
  }

  get region(): Region {
    const { words, across, left } = this
    const region: Region = {}
    const edges: number[] = []
    for (let row = 0; row < this.rows; row++) {
      let count = 0
      for (let column = 0, before = 0; column < across; column++) {
        const word = words[row * across + column] ?? 0
        for (let turns = word ^ ((word << 1) | (before >>> 31)); turns !== 0; turns &= turns - 1) {
          edges[count++] = (left + column * WORD_DOTS + 31 - Math.clz32(turns & -turns)) | 0
        }
        before = word
      }
      if (count > 0) region[this.top + row] = edges.slice(0, count)
    }
    return region
  }

  /** A bit wherever a polygon's edge crosses the middle of a row. */
  private edgesOf(polygon: readonly Point[]): Int32Array {
    const { box, across, left, top } = this
    const edges = this.spare.fill(0)
    const [first, last] = [rowFrom(box.y), rowFrom(box.y + box.height)]
    const [least, most] = [box.x, box.x + box.width]
    const cross = ({ from, to }: Segment): void => {
      const slope = (to.x - from.x) / (to.y - from.y)
      const end = Math.min(last, rowFrom(Math.max(from.y, to.y)))
      for (let row = Math.max(first, rowFrom(Math.min(from.y, to.y))); row < end; row++) {
        const x = from.x + ((row + 0.5) / DOTS_PER_CELL - from.y) * slope
        const dot = Math.round((x < least ? least : x > most ? most : x) * DOTS_PER_CELL) - left
        const at = ((row - top) * across + (dot >> 5)) | 0
        edges[at] = (edges[at] ?? 0) ^ (1 << dot)
      }
    }
    legsOf(looped(polygon)).forEach(cross)
    return edges
  }
}
