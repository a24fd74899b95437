/** Walls that follow the edges of cells, for a sample's map that is cut out of solid rock. */
import { cellInRow, outlineOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf, sameCell } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import { joined } from '@shared/geometry/joined'
import { legsOf, looped } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { refuse } from '@shared/refusal'

const rounded = (value: number): number => Math.round(value * 1000) / 1000

/** Each side of a cell, with the cell beyond it. */
function sidesOf(grid: Grid, cell: Cell): { side: Segment; beyond: Cell }[] {
  const middle = centreOf(grid, cell)
  const corners = outlineOf(grid, cell).map(({ x, y }) => ({ x: rounded(x), y: rounded(y) }))
  return legsOf(looped(corners)).map((side) => {
    const { from, to } = side
    return {
      side,
      beyond: cellAt(grid, { x: from.x + to.x - middle.x, y: from.y + to.y - middle.y }),
    }
  })
}

export function wallsAround(grid: Grid, floor: Cell[]): Segment[] {
  const isFloor = new Set(floor.map(cellKey))
  const sides = floor.flatMap((cell) => sidesOf(grid, cell))
  return joined(sides.flatMap(({ side, beyond }) => (isFloor.has(cellKey(beyond)) ? [] : side)))
}

type Spot = [column: number, row: number]

export function sideBetween(grid: Grid, [one, other]: [Spot, Spot]): Segment {
  const sides = sidesOf(grid, cellInRow(grid, ...one))
  const shared = sides.find(({ beyond }) => sameCell(beyond, cellInRow(grid, ...other)))
  return (
    shared?.side ?? refuse(`The sample has a door between ${one} and ${other}, which do not touch.`)
  )
}
