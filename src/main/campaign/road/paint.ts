import type { Land } from '@main/rules/core/road/land'
import type { Brush } from '@shared/contract/road'
import type { Cell } from '@shared/geometry/grid'
import { isOnMap } from '@shared/road/hexes'

/** A road or river joins the hex to those before and after it in the stroke. */
function layWay(land: Land, way: 'road' | 'river', cells: Cell[]): void {
  for (const [index, cell] of cells.entries()) {
    const sides = [cells[index - 1], cells[index + 1]].map((to) => (to ? land.sideTo(cell, to) : 0))
    land.change(cell, { [way]: sides.reduce((all, side) => all | side, land.hexAt(cell)[way]) })
  }
}

function eraseWays(land: Land, cell: Cell): void {
  land.change(cell, { road: 0, river: 0 })
  for (const beside of land.around(cell).filter((each) => isOnMap(land.map, each))) {
    const [{ road, river }, kept] = [land.hexAt(beside), ~land.sideTo(beside, cell)]
    land.change(beside, { road: road & kept, river: river & kept })
  }
}

export function paint(land: Land, brush: Brush, stroke: Cell[]): void {
  const cells = stroke.filter((cell) => isOnMap(land.map, cell))
  if (brush === 'road' || brush === 'river') return layWay(land, brush, cells)
  for (const cell of cells) {
    if (brush === 'erase') eraseWays(land, cell)
    else if (brush === 'reveal' || brush === 'hide')
      land.change(cell, { isRevealed: brush === 'reveal', isVeiled: brush === 'hide' })
    else land.change(cell, { terrain: brush })
  }
}
