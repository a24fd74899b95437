/** One part of a number, named so that the number can explain itself. */
export interface Term {
  source: string
  value: number
  /** Why the term is listed but not counted. */
  suppressedBy?: string
}

export const total = (terms: readonly Term[]): number =>
  terms.reduce((sum, term) => (term.suppressedBy ? sum : sum + term.value), 0)

/** Terms worth showing: "Load 0" explains nothing. */
export const nonZero = (terms: readonly Term[]): Term[] => terms.filter((term) => term.value !== 0)
