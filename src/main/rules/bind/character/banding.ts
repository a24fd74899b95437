/** The first in full, then a half, a quarter and so on, rounded once with halves going up. */
export const banded = (values: readonly number[]): number =>
  Math.round(
    values
      .toSorted((a, b) => b - a)
      .reduce((sum, value, index) => (index > 0 && value < 0 ? sum : sum + value / 2 ** index), 0),
  )
