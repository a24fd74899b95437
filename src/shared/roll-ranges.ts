/** The rolls at the start of a random table's row, as people write them. */

export interface RollRange {
  from: number
  /** Infinity for "11+". */
  to: number
}

const RANGE = String.raw`([-−]?\d{1,6})(?:[.,]0+(?!\d))?(?: ?(?:[-−–—‑]|\.\.|to) ?([-−]?\d{1,6})|( ?\+| or (?:more|higher)))?`
const WHOLE = new RegExp(`^${RANGE}[.:)]?$`, 'i')
const LINE = new RegExp(
  String.raw`^\s*(?:[-*•] )?(${RANGE})(?:[.:)]\s*|\s+[-–—:] | +)(?<text>[^\s,;|].*)$`,
  'i',
)

/** Percentile dice show 100 as "00". */
const rolled = (digits: string): number =>
  /^00+$/.test(digits) ? 10 ** digits.length : Number(digits.replace('−', '-'))

/** "4", "3-5", "96–00", "11+". */
export function readRange(text: string): RollRange | undefined {
  const [, from, to, isOpen] = WHOLE.exec(text.normalize('NFKC').trim()) ?? []
  if (from === undefined) return undefined
  return { from: rolled(from), to: isOpen ? Infinity : rolled(to ?? from) }
}

/** "3-5 Wolves" as its range and its text. */
export function splitRangeLine(line: string): [range: string, text: string] | undefined {
  const found = LINE.exec(line.replaceAll('\u00a0', ' '))
  return found ? [found[1] ?? '', found.groups?.text?.trim() ?? ''] : undefined
}

/** Two dice read as tens and units. */
export const D66 = '1d6*10+1d6'

/** The likeliest dice for a table that names none. */
export function diceFor(rows: RollRange[]): string {
  const low = Math.min(...rows.map(({ from }) => from))
  const high = Math.max(...rows.map(({ from, to }) => (to === Infinity ? from : to)))
  if (low === 11 && high === 66) return D66
  if (low > 1 && low <= 4 && [4, 6, 8, 10, 12, 20].includes(high / low))
    return `${low}d${high / low}`
  return `1d${high - low + 1}${low === 1 ? '' : low > 1 ? `+${low - 1}` : low - 1}`
}
