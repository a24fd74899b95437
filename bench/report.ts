/** One figure beside its baseline. The target bounds the first divided by the second. */
export interface Row {
  label: string
  unit: string
  bothy: number
  baseline: number
  /** The figure with Bothy's own work left out, where that alone may pass the target. */
  floor?: number
  target: { atMost: number } | { atLeast: number }
}

export type Measure = () => Row[]

const HEADINGS = ['Measure', 'Bothy', 'Baseline', 'Ratio', 'Floor', 'Target']

const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )

function cellsOf({ label, unit, bothy, baseline, floor, target }: Row): string[] {
  const ratio = bothy / baseline
  const [bound, isMet] =
    'atMost' in target
      ? [`≤${target.atMost}`, ratio <= target.atMost]
      : [`≥${target.atLeast}`, ratio >= target.atLeast]
  const verdict = isMet ? bound : `${bound} **missed**`
  const least = floor === undefined ? '' : (floor / baseline).toFixed(2)
  return [`${label} (${unit})`, figure(bothy), figure(baseline), ratio.toFixed(2), least, verdict]
}

/** Markdown, laid out as Prettier would, to be pasted into docs/performance.md. */
export function tableOf(rows: Row[]): string {
  const body = rows.map(cellsOf)
  const widths = HEADINGS.map((_, at) =>
    Math.max(...[HEADINGS, ...body].map((cells) => cells[at]?.length ?? 0)),
  )
  const isFigure = (at: number): boolean => at > 0 && at < HEADINGS.length - 1
  const rule = widths.map((width, at) => (isFigure(at) ? ':' : '').padStart(width, '-'))
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell[isFigure(at) ? 'padStart' : 'padEnd'](widths[at] ?? 0)).join(' | ')} |`
  return [HEADINGS, rule, ...body].map(line).join('\n')
}
