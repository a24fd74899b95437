function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
  if (value === undefined) throw new Error('Nothing was measured.')
  return value
}

export const median = (values: number[]): number => percentile(values, 0.5)

export const p95 = (values: number[]): number => percentile(values, 0.95)

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** Takes turns, so that a busy moment of the computer's falls on both alike. */
export function interleaved<A, B>(rounds: number, first: () => A, second: () => B): [A[], B[]] {
  const pairs = times(rounds, () => [first(), second()] as const)
  return [pairs.map(([a]) => a), pairs.map(([, b]) => b)]
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}
