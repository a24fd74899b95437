/** Cuts a map into pages. A cell is an inch, so the map's lengths are the paper's. */
import { columnLetter } from '@shared/column-letter'
import { boxAround, overlapOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { MAP_FOOTER, MAP_OVERLAP, printableExtent } from '@shared/print/paper'
import type { PageSetup, PaperSize } from '@shared/print/paper'
import type { MapSheet } from '@shared/print/printouts'

export interface Layout {
  isLandscape: boolean
  sheets: MapSheet[]
}

/** A sliver thinner than this is rounding, and gets no page. */
const SLIVER = 1e-6

const labelOf = (column: number, row: number): string => `${columnLetter(column)}${row + 1}`

function tiled(area: Box, setup: PageSetup, isWanted: (box: Box) => boolean): Layout {
  const room = printableExtent(setup)
  // Whole cells, so that on a square grid the joins fall on its lines.
  const across = Math.floor(room.width - MAP_OVERLAP)
  const down = Math.floor(room.height - MAP_FOOTER - MAP_OVERLAP)
  const columns = Math.max(1, Math.ceil((area.width - MAP_OVERLAP) / across - SLIVER))
  const rows = Math.max(1, Math.ceil((area.height - MAP_OVERLAP) / down - SLIVER))

  const parts = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    const corner = { x: area.x + column * across, y: area.y + row * down }
    const size = { width: across + MAP_OVERLAP, height: down + MAP_OVERLAP }
    return { column, row, box: overlapOf(area, { ...corner, ...size }) }
  }).filter(({ box }) => isWanted(box))

  const printed = new Set(parts.map(({ column, row }) => labelOf(column, row)))
  const ifPrinted = (label: string): string | null => (printed.has(label) ? label : null)
  const sheets = parts.map(({ column, row, box }) => ({
    box,
    inchesACell: 1,
    label: labelOf(column, row),
    right: ifPrinted(labelOf(column + 1, row)),
    below: ifPrinted(labelOf(column, row + 1)),
  }))
  return { isLandscape: setup.isLandscape, sheets }
}

/** Whichever way up takes fewer pages. Those that would be blank are left out. */
export function atTrueScale(area: Box, paper: PaperSize, isWanted: (box: Box) => boolean): Layout {
  const upright = tiled(area, { paper, isLandscape: false }, isWanted)
  const sideways = tiled(area, { paper, isLandscape: true }, isWanted)
  return sideways.sheets.length < upright.sheets.length ? sideways : upright
}

/** As large as the page allows, but no larger than true scale unless `mostInches` allows it. */
export function onOnePage(box: Box, paper: PaperSize, mostInches = 1): Layout {
  const isLandscape = box.width > box.height
  const { width, height } = printableExtent({ paper, isLandscape })
  const inchesACell = Math.min(mostInches, width / box.width, (height - MAP_FOOTER) / box.height)
  return { isLandscape, sheets: [{ box, inchesACell, label: '', right: null, below: null }] }
}

/** Above the diagram, for its heading and the way to join the sheets. */
const INSTRUCTIONS_INCHES = 1.7

/** A tiled map as one small picture, on paper that lies the way its sheets do. */
export function assemblyOf(sheets: MapSheet[], setup: PageSetup): MapSheet {
  const box = boxAround(
    sheets.flatMap(({ box: { x, y, width, height } }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  )
  const { width, height } = printableExtent(setup)
  const inchesACell = Math.min(width / box.width, (height - INSTRUCTIONS_INCHES) / box.height)
  return { box, inchesACell, label: '', right: null, below: null }
}
