/** The rolls at the start of a random table's row, as people write them. */

export interface RollRange {
  /** −Infinity for "3 or less". */
  from: number
  /** Infinity for "11+". */
  to: number
}

const NUMBER = String.raw`[-−–+]?\d{1,6}`
const UPWARDS = String.raw` ?\+| (?:or|and) (?:more|higher|above|greater|over|up|better)`
const DOWNWARDS = String.raw` (?:or|and) (?:less|lower|below|fewer|under|worse)`
const BOUND = String.raw`[<>]=? ?|[≤≥] ?|up to `
const RANGE = String.raw`(${BOUND})?(${NUMBER})(?:[.,]0+(?!\d))?(?: ?(?:[-−–—‑‐]|\.\.|to) ?(${NUMBER})|(${UPWARDS})|(${DOWNWARDS}))?`
const AND = String.raw` ?[,/&] ?(?:or )?| or | and `

const WHOLE = new RegExp(`^${RANGE}$`, 'i')
const BETWEEN = new RegExp(`(?:${AND})(?=${NUMBER})`, 'i')
const LINE = new RegExp(
  String.raw`^\s*(?:[-*•] )?\*{0,2}(?<rolls>${RANGE}(?:(?:${AND})${RANGE}){0,20})\*{0,2}(?:[.:)]\*{0,2}\s*|\s+[-–—:] |\s+)(?<text>[^\s,;|].*)$`,
  'i',
)

/** Percentile dice show 100 as "00". */
const rolled = (digits: string): number =>
  /^00+$/.test(digits) ? 10 ** digits.length : Number(digits.replace(/[−–]/, '-'))

function readRange(text: string): RollRange[] | undefined {
  const [, bound = '', first, last, upwards, downwards] = WHOLE.exec(text) ?? []
  if (first === undefined) return undefined
  const [from, to, isStrict] = [rolled(first), rolled(last ?? first), /^[<>] ?$/.test(bound)]
  if (upwards || /[>≥]/.test(bound)) return [{ from: from + Number(isStrict), to: Infinity }]
  if (downwards || bound) return [{ from: -Infinity, to: to - Number(isStrict) }]
  // "00–09" is the hundred and the first nine.
  return first === '00' && to < from
    ? [
        { from, to: from },
        { from: 1, to },
      ]
    : [{ from, to }]
}

/** "4", "3-5", "96–00", "11+", "3 or less", "4,5", "1 or 6". Rolls that adjoin become one range. */
export function readRolls(text: string): [RollRange, ...RollRange[]] | undefined {
  if (text.length > 100 || !/\d/.test(text)) return undefined
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^\*+|\*+$/g, '')
    .replace(/[.:)]$/, '')
    .replace(/^(\d+)[-−]$/, '$1 or less')
  const ranges: RollRange[] = []
  for (const piece of WHOLE.test(bare) ? [bare] : bare.split(BETWEEN)) {
    const read = readRange(piece)
    if (!read) return undefined
    for (const range of read) {
      const last = ranges.at(-1)
      if (last?.to === range.from - 1) last.to = range.to
      else ranges.push(range)
    }
  }
  return ranges as [RollRange]
}

/** "3-5 Wolves" as its rolls and its text. */
export function splitRangeLine(line: string): [rolls: string, text: string] | undefined {
  const { rolls, text = '' } = LINE.exec(line.replaceAll('\u00a0', ' '))?.groups ?? {}
  return rolls ? [rolls, text.trim()] : undefined
}

/** Two dice read as tens and units. */
export const D66 = '1d6*10+1d6'

/** The likeliest dice for a table that names none. */
export function diceFor(rows: RollRange[]): string {
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  const isOpenBelow = rows.some(({ from }) => from === -Infinity)
  const [first, high] = [Math.min(...ends), Math.max(...ends)]
  if (first === 11 && high === 66) return D66
  if (first === -4 && high === 4) return '4dF'
  if (first > 1 && first <= 4 && [4, 6, 8, 10, 12, 20].includes(high / first))
    return `${first}d${high / first}`
  const low = isOpenBelow ? Math.min(1, first) : first
  return `1d${high - low + 1}${low === 1 ? '' : low > 1 ? `+${low - 1}` : low - 1}`
}
