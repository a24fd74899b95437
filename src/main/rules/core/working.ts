import type { Term } from '@shared/explained'
import { signed } from '@shared/words'

/** The terms that counted, for a log entry's detail: "Firearms +4, Darkness −4". */
export const termsInWords = (terms: readonly Term[]): string =>
  terms
    .filter(({ value, suppressedBy }) => value !== 0 && !suppressedBy)
    .map(({ source, value }) => `${source} ${signed(value)}`)
    .join(', ')

/** "Dice 11, Firearms +4". */
export const working = (natural: number, terms: readonly Term[]): string =>
  [`Dice ${natural}`, termsInWords(terms)].filter(Boolean).join(', ')
