import type { HistoryOperation } from './history'
import type { LogOperation } from './log'
import type { PictureOperation } from './pictures'

/** One change to a file. Made again, in order, on an earlier copy, operations bring it up to date. */
export type Operation = HistoryOperation | LogOperation | PictureOperation
