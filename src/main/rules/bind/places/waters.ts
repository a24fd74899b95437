/** Mountains, the rivers that run from them, and what lies dry. */
import type { Cell } from '@shared/geometry/grid'
import {
  cellOf,
  edgeBeyond,
  isOuter,
  neighboursOf,
  POINTS,
  wayBetween,
  winding,
  within,
} from './pentagram'
import type { Sketch } from './sketch'

/** By the number of rivers that meet at a point. */
const WATERS = [
  '',
  'A river runs by.',
  'A wide river runs by.',
  'The river runs in a canyon, which floods in Wrecans.',
  'Rivers meet in a loch.',
]

export const LOCH = 4

/** Each runs to a neighbour that is no mountain, and on to the highest such neighbour of that. */
export function riversFrom(mountains: number[]): number[][] {
  const below = (point: number): number[] =>
    neighboursOf(point).filter((it) => !mountains.includes(it))
  return mountains.flatMap((source) =>
    below(source).map((first) => [source, first, ...below(first).slice(-1)]),
  )
}

export const riversAt = (rivers: number[][], point: number): number =>
  rivers.filter((river) => river.indexOf(point) > 0).length

export function raiseMountains(sketch: Sketch, mountains: number[]): void {
  const peaks = mountains.map(cellOf)
  const range = peaks.flatMap((peak, place) => [
    ...within(peak, 1),
    ...wayBetween(peaks[place - 1] ?? peak, peak, winding),
  ])
  sketch.paint('mountains', range)
}

/** Returns what there is to say of each point's water. */
export function drawWaters(sketch: Sketch, mountains: number[]): Map<number, string> {
  const rivers = riversFrom(mountains)
  const notes = new Map(
    POINTS.map((it) => [it, WATERS[Math.min(LOCH, riversAt(rivers, it))] ?? '']),
  )
  const lochs = POINTS.filter((point) => riversAt(rivers, point) >= LOCH)
  const uphill = (cell: Cell): number =>
    winding(cell) + (sketch.terrainAt(cell) === 'mountains' ? 1 : 0)
  const flow = (from: number, to: Cell): number =>
    sketch.rivers.push(wayBetween(cellOf(from), to, uphill))
  const outflows = lochs.map((loch) => [
    loch,
    ...neighboursOf(loch)
      .filter((it) => !mountains.includes(it))
      .slice(0, 1),
  ])

  for (const course of [...rivers, ...outflows]) {
    for (const [place, point] of course.entries()) {
      const next = course[place + 1]
      if (next) flow(point, cellOf(next))
      else if (!lochs.includes(point)) flow(point, edgeBeyond(point))
    }
  }
  for (const loch of lochs) sketch.paint('water', within(cellOf(loch), 1).slice(1, 4))
  for (const [, mouth] of outflows)
    if (mouth && !notes.get(mouth)) notes.set(mouth, WATERS[2] ?? '')

  const dry = POINTS.filter((point) => !notes.get(point) && !mountains.includes(point))
  for (const point of dry.filter(isOuter)) {
    sketch.shade('hills', within(cellOf(point), 2))
    notes.set(point, 'Hills and streams lie round it.')
  }
  const boggy = dry.at(-1)
  if (boggy) {
    const towards = neighboursOf(boggy).at(-1) ?? boggy
    sketch.paint('marsh', wayBetween(cellOf(boggy), cellOf(towards)).slice(1, 2))
    notes.set(boggy, `${notes.get(boggy)} A bog stretches 3 miles towards point ${towards}.`.trim())
  }
  return notes
}
