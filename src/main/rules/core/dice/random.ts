import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { Random } from './evaluate'

/** Scatters a word's bits, since the generator's first draws echo a seed as plain as 1, 2 or 3. */
function scattered(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/** Dice that repeat exactly from a seed, for forecasts, samples and tests. */
export function seeded(seed: number): Random {
  const state = [1, 2, 3, 4].map((word) => scattered(scattered(seed) + Math.imul(word, 0x9e3779b9)))
  const generator = xoroshiro128plusFromState(state)
  return (min, max) => uniformInt(generator, min, max)
}
