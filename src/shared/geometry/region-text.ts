/**
 * A region as text, which is how fog is stored and sent: a step parses a record several times
 * over, and a view across a large map has tens of thousands of numbers.
 *
 * A word is a row: its number and then its edges, each as the step from the number before. A step
 * is twice its size, less one if it is negative, in base 32 with the lowest digit first.
 */
import { rowsOf } from './region'
import type { Region } from './region'

/** The codes of the zero that ends a number, and of the zero that more digits follow. */
const [LAST, MORE] = [']', ';'].map((zero) => zero.charCodeAt(0)) as [number, number]

export const REGION_TEXT = /^[;-Z\]-| ]*$/

export function textOfRegion(region: Region): string {
  const codes: number[] = []
  const words = rowsOf(region).map(([row, edges]) => {
    let count = 0
    for (let index = -1, before = 0; index < edges.length; index++) {
      const number = index < 0 ? row : (edges[index] ?? 0)
      let step = ((number - before) << 1) ^ ((number - before) >> 31)
      for (; step >= 32; step >>= 5) codes[count++] = MORE + (step & 31)
      codes[count++] = LAST + step
      before = number
    }
    return String.fromCharCode.apply(null, codes.slice(0, count))
  })
  return words.join(' ')
}

export function regionFromText(text: string): Region {
  const region: Region = {}
  const numbers: number[] = []
  for (const word of text.split(' ')) {
    let count = 0
    for (let at = 0, number = 0, step = 0, shift = 0; at < word.length; at++) {
      const code = word.charCodeAt(at)
      step |= (code - (code < LAST ? MORE : LAST)) << shift
      shift += 5
      if (code < LAST) continue
      numbers[count++] = number += (step >> 1) ^ -(step & 1)
      step = shift = 0
    }
    if (count > 1) region[numbers[0] ?? 0] = numbers.slice(1, count)
  }
  return region
}
