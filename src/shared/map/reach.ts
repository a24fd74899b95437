import type { Cell } from '../geometry/grid'

/** The cells that each further spend brings into reach, nearest first. */
export type ReachView = { cost: string; cells: Cell[] }[]
