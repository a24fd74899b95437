import type { Point } from './grid'
import type { Segment } from './plane'

const NEAR = 1e-4

/** Segments that run on in one straight line, as one, in an order that tells nothing of theirs. */
export function joined(segments: readonly Segment[]): Segment[] {
  const laidOut = segments.map(({ from, to }) => {
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) + Math.PI + NEAR) % Math.PI
    const [dx, dy] = [Math.cos(angle - NEAR), Math.sin(angle - NEAR)]
    const along = ({ x, y }: Point): number => x * dx + y * dy
    const [start, end] = along(from) <= along(to) ? [from, to] : [to, from]
    const line = [angle, from.y * dx - from.x * dy]
      .map((value) => Math.round(value / NEAR / 10))
      .join()
    return { line, start, end, low: along(start), high: along(end) }
  })
  laidOut.sort((a, b) => (a.line === b.line ? a.low - b.low : a.line < b.line ? -1 : 1))

  const runs: typeof laidOut = []
  for (const next of laidOut) {
    const run = runs.at(-1)
    if (run?.line !== next.line || next.low > run.high + NEAR) runs.push(next)
    else if (next.high > run.high) Object.assign(run, { end: next.end, high: next.high })
  }
  return runs.map(({ start, end }) => ({ from: start, to: end }))
}
