import type { RollRange } from '@shared/roll-ranges'

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')

/**
 * What may have been typed where a spreadsheet shows a date: "3-5" becomes 5 March or 3 May, and
 * "1-40" January 1940. Undefined if it is no date.
 */
export function rangesBehindDate(text: string): RollRange[] | undefined {
  const pieces = text
    .toLowerCase()
    .replace(/[ t]00:00.*/, '')
    .split(/[-/. ]+/)
  const isDate =
    /^\d{1,4}([-/.])\d\d?\1\d{2,4}\b/.test(text) ||
    /^(\d\d?[-. ]+[a-z]{3}|[a-z]{3}[-. ]\d\d?)$/i.test(text)
  const numbers = pieces.map((piece) => MONTHS.indexOf(piece) + 1 || Number(piece))
  if (!isDate || numbers.some(Number.isNaN)) return undefined
  const [one = 0, other = 0, year] = pieces[0]?.length === 4 ? numbers.toReversed() : numbers
  const [low, high] = [Math.min(one, other), Math.max(one, other)]
  const ranges = [{ from: low, to: high }]
  if (low === 1 && year) ranges.push({ from: high, to: year % 100 || 100 })
  return ranges.filter(({ from, to }) => from < to)
}
