/** Finding room for labels, so that none lies on another or on what it names. */
import type { Point } from '@shared/geometry/grid'
import type { Box } from '@shared/geometry/plane'

export type Size = Pick<Box, 'width' | 'height'>

/** Boxes are filed in squares of this many cells, so that a crowd is quick to lay out. */
const SQUARE = 4

export const boxAt = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
})

export const squareAt = (at: Point, side: number): Box => boxAt(at, { width: side, height: side })

const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

function squaresUnder({ x, y, width, height }: Box): string[] {
  const keys: string[] = []
  for (let column = Math.floor(x / SQUARE); column * SQUARE < x + width; column++) {
    for (let row = Math.floor(y / SQUARE); row * SQUARE < y + height; row++)
      keys.push(`${column},${row}`)
  }
  return keys
}

export class Layout {
  private readonly taken = new Map<string, Box[]>()

  /** What is taken in the layout `beneath` is taken here too. */
  constructor(
    obstacles: Box[] = [],
    private readonly beneath?: Layout,
  ) {
    for (const box of obstacles) this.take(box)
  }

  take(box: Box): void {
    for (const key of squaresUnder(box)) this.taken.set(key, [...(this.taken.get(key) ?? []), box])
  }

  isFree(box: Box): boolean {
    if (this.beneath && !this.beneath.isFree(box)) return false
    return !squaresUnder(box).some((key) => this.taken.get(key)?.some((it) => overlaps(box, it)))
  }

  /** Takes the first that is free. */
  claim(wanted: Box[]): Box | undefined {
    const box = wanted.find((each) => this.isFree(each))
    if (box) this.take(box)
    return box
  }
}

/** Below something round, and then above. */
export const aboveOrBelow = ({ x, y }: Point, radius: number, size: Size): Box[] =>
  [1, -1].map((side) => boxAt({ x, y: y + side * (radius + size.height / 2) }, size))

/** The same slid to either side, and then beside it. */
export function offCentre(at: Point, radius: number, size: Size): Box[] {
  const slack = Math.max(0, size.width / 2 - radius * 0.8)
  const slid = [slack, -slack].flatMap((by) => aboveOrBelow({ ...at, x: at.x + by }, radius, size))
  const beside = [1, -1].map((side) =>
    boxAt({ ...at, x: at.x + side * (radius + size.width / 2) }, size),
  )
  return [...slid, ...beside]
}
