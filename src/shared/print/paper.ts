/** Sheets of paper. Lengths are in inches, as a battlemap's cells are. */

export type PaperSize = 'A4' | 'Letter'

export interface Extent {
  width: number
  height: number
}

const MM_PER_INCH = 25.4

const PAPERS: Record<PaperSize, Extent> = {
  A4: { width: 210 / MM_PER_INCH, height: 297 / MM_PER_INCH },
  Letter: { width: 8.5, height: 11 },
}

/** Left clear all round, since few printers reach the edge. */
export const MARGIN = 0.45

/** The strip that neighbouring sheets of a map share, and the room for the line beneath one. */
export const MAP_OVERLAP = 0.25
export const MAP_FOOTER = 0.32

export const MOST_COPIES = 40

export interface PageSetup {
  paper: PaperSize
  isLandscape: boolean
}

export function pageExtent({ paper, isLandscape }: PageSetup): Extent {
  const { width, height } = PAPERS[paper]
  return isLandscape ? { width: height, height: width } : { width, height }
}

export function printableExtent(setup: PageSetup): Extent {
  const { width, height } = pageExtent(setup)
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN }
}
