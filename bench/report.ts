/** One figure, beside its baseline if it has one. The target bounds the first divided by the second. */
export interface Row {
  label: string
  unit: string
  bothy: number
  baseline?: number
  target?: { atMost: number } | { atLeast: number }
}

export type Measure = () => Row[]

const WIDTHS = [-48, 13, 13, 9, 8, -6]

const columns = (cells: string[]): string =>
  WIDTHS.map((width, at) => (cells[at] ?? '')[width < 0 ? 'padEnd' : 'padStart'](Math.abs(width)))
    .join('  ')
    .trimEnd()

const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )

function verdict(ratio: number, target: Row['target']): string[] {
  if (!target) return []
  return 'atMost' in target
    ? [`≤ ${target.atMost}`, ratio <= target.atMost ? 'met' : 'MISSED']
    : [`≥ ${target.atLeast}`, ratio >= target.atLeast ? 'met' : 'MISSED']
}

export const HEADING = columns(['Measure', 'Bothy', 'Baseline', 'Ratio', 'Target'])

export function lineOf({ label, unit, bothy, baseline, target }: Row): string {
  if (baseline === undefined) return columns([label, `${figure(bothy)} ${unit}`])
  const ratio = bothy / baseline
  const figures = [bothy, baseline].map((value) => `${figure(value)} ${unit}`)
  return columns([label, ...figures, `${ratio.toFixed(2)} ×`, ...verdict(ratio, target)])
}
