import { columnLetter } from '@shared/column-letter'
import { refuse } from '@shared/refusal'
import { checkCount, LIMITS } from '../core/limits'
import { cleaned } from '../core/text'

export interface Row {
  /** As its owner would find it: "row 3", "entry 2". */
  place: string
  cells: string[]
  /** The columns whose cell is the one above it, merged downwards. */
  merged?: number[]
}

/** Cells of text, from whichever format. Blank rows are gone. */
export interface Sheet {
  /** A workbook's name for it, or its file's. */
  name: string
  rows: Row[]
  /** What parted the cells, if it was text. */
  separator?: string
  /** What it is rolled with, if that is said apart from its cells. */
  dice?: string
  /** What its file says that it is. `other` is some list in a file that is about something else. */
  holds?: 'table' | 'creatures' | 'other'
  /** Its columns are a known game's, whatever the campaign's is. */
  isStatBlocks?: boolean
}

export interface SheetContent {
  kind: 'sheet'
  sheet: Sheet
}

/** What is written to a cell. */
export type Cell = string | number

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)

export const isComment = (row: Row): boolean =>
  /^(#+\s|\/\/)/.test(row.cells[0] ?? '') && filled(row).length === 1

/** Gathers a sheet's rows as they are read, and refuses as soon as a limit is passed. */
export class RowGatherer {
  readonly rows: Row[] = []
  private cells = 0

  add(place: string, raw: string[], merged?: number[]): void {
    const used = raw.findLastIndex((cell) => cell.trim() !== '') + 1
    checkCount('columns', used, LIMITS.columns)
    checkCount('cells', (this.cells += used), LIMITS.cells)
    const long = raw.findIndex((cell) => cell.length > LIMITS.cellLetters)
    if (long >= 0) {
      const most = LIMITS.cellLetters.toLocaleString('en')
      refuse(
        `The cell in ${place}, column ${columnLetter(long)} is over the limit of ${most} letters.`,
      )
    }
    const cells = raw.slice(0, LIMITS.columns).map(cleaned)
    if (cells.some(Boolean)) this.rows.push({ place, cells, ...(merged && { merged }) })
    // The heading is not counted.
    checkCount('rows', this.rows.length - 1, LIMITS.rows)
  }
}
