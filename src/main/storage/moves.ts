import type { HistoryMove } from './history'
import type { LogMove } from './log'
import type { PictureMove } from './pictures'

/** One change to a file. Made again, in order, on an earlier copy, moves bring it up to date. */
export type Move = HistoryMove | LogMove | PictureMove
