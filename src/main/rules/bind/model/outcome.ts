import type { Tone } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import type { Band } from '../../core/procedure'
import { working as diceWorking } from '../../core/working'

export const DEFAULT_TN = 7

export const LADDER = [
  'Automatic',
  'Trivial',
  'Easy',
  'Serious',
  'Tricky',
  'Professional',
  'Specialist',
  'Extreme',
  'Legendary',
  'Implausible',
].map((name, rung) => ({ name, tn: 2 * (rung + 1) }))

export const rungOf = (value: number): string | undefined =>
  LADDER.find(({ tn }) => tn === value)?.name

export type Outcome = 'prize' | 'tie' | 'danger'

export const TONES: Record<Outcome, Tone> = { prize: 'good', tie: 'warn', danger: 'bad' }

export const outcomeOf = (margin: number): Outcome =>
  margin > 0 ? 'prize' : margin < 0 ? 'danger' : 'tie'

export const bandsAround = (tn: number, danger = 'Danger', prize = 'Prize'): Band[] => [
  { label: danger, tone: 'bad', upTo: tn - 1 },
  { label: 'Tie', tone: 'warn', upTo: tn },
  { label: prize, tone: 'good' },
]

export function verdict(margin: number): string {
  if (margin === 0) return 'a tie, so both or neither'
  return margin > 0 ? `the prize, Margin ${margin}` : `the danger, Failure Margin ${-margin}`
}

/** A roll's working, for the log. */
export const working = (natural: number, terms: readonly Term[], tn: number): string =>
  `${diceWorking(natural, terms)}: ${numeral(natural + total(terms))} against TN ${numeral(tn)}`
