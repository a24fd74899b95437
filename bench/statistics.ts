function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
  if (value === undefined) throw new Error('Nothing was measured.')
  return value
}

export const median = (values: number[]): number => percentile(values, 0.5)

export const p95 = (values: number[]): number => percentile(values, 0.95)

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** Takes turns, so that a busy moment of the computer's falls on all alike. */
export function interleaved<Results extends unknown[]>(
  rounds: number,
  ...sides: { [Side in keyof Results]: () => Results[Side] }
): { [Side in keyof Results]: Results[Side][] } {
  const taken = times(rounds, () => sides.map((side) => side()))
  return sides.map((_, side) => taken.map((round) => round[side])) as never
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}
