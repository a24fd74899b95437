/** A page may hold several tables, or one in several columns. Each starts at a heading of dice. */
import { columnLetter } from '@shared/column-letter'
import { readRolls } from '@shared/roll-ranges'
import { folded } from '@shared/words'
import { filled } from '../sheets/sheet'
import type { Row, Sheet } from '../sheets/sheet'
import { DICE, HEADINGS } from './headings'

interface Piece {
  above: Row[]
  headings: Row
  body: Row[]
}

const WHOLE_DICE = new RegExp(`^(roll|(roll )?\\(?${DICE.source}\\)?( roll)?)$`, 'iu')

/** "Damage: 1d6" is no heading, since no rolls stand under it. */
const rollColumns = (row: Row, next?: Row): number[] =>
  filled(row).length < 2 || row.cells.some(readRolls)
    ? []
    : row.cells.flatMap((cell, at) =>
        WHOLE_DICE.test(cell) && readRolls(next?.cells[at] ?? '') ? at : [],
      )

function piecesOf(rows: Row[]): Piece[] {
  const starts = rows.flatMap((row, at) => (rollColumns(row, rows[at + 1]).length > 0 ? at : []))
  const isTitle = (row?: Row): boolean =>
    row !== undefined && filled(row).length === 1 && !!row.cells[0] && !readRolls(row.cells[0])
  const tops = starts.map((at, index) => (index === 0 ? 0 : isTitle(rows[at - 1]) ? at - 1 : at))
  return starts.flatMap((at, index) => {
    const columns = rollColumns(rows[at] as Row, rows[at + 1])
    return columns.map((start, side) => {
      const cut = ({ place, cells, merged }: Row): Row => {
        const first = side === 0 ? 0 : start
        return {
          place: side === 0 ? place : `${place} from column ${columnLetter(start)}`,
          cells: cells.slice(first, columns[side + 1]),
          merged: merged?.map((column) => column - first),
        }
      }
      const within = (from: number | undefined, to?: number): Row[] =>
        rows
          .slice(from, to)
          .map(cut)
          .filter((row) => filled(row).length > 0)
      const body = within(at + 1, tops[index + 1])
      return { above: within(tops[index], at), headings: cut(rows[at] as Row), body }
    })
  })
}

function rollsIn({ headings }: Piece, row?: Row): ReturnType<typeof readRolls> {
  return readRolls(row?.cells[headings.cells.findIndex((cell) => WHOLE_DICE.test(cell))] ?? '')
}

function goesOn(piece: Piece, before: Piece): boolean {
  const [dice, diceBefore] = [piece, before].map(({ headings }) =>
    folded(filled(headings)[0] ?? ''),
  )
  const last = before.body.findLast((row) => rollsIn(before, row))
  const [first, end] = [rollsIn(piece, piece.body[0])?.[0], rollsIn(before, last)?.at(-1)]
  return dice === diceBefore && !!first && !!end && first.from > end.to
}

export function separateTables(sheet: Sheet): Sheet[] {
  const pieces = piecesOf(sheet.rows)
  // Roll columns with no result between them share one.
  if (pieces.length < 2 || pieces.some(({ headings }) => filled(headings).length < 2))
    return [sheet]
  const tables: Piece[] = []
  for (const piece of pieces) {
    const before = tables.at(-1)
    if (!before || !goesOn(piece, before)) tables.push(piece)
    else {
      const blanks =
        before.headings.cells.findIndex(Boolean) - piece.headings.cells.findIndex(Boolean)
      for (const row of piece.body)
        before.body.push({ ...row, cells: [...Array(Math.max(0, blanks)).fill(''), ...row.cells] })
    }
  }
  return tables.map(({ above, headings, body }) => {
    const subject = filled(headings).find(
      (cell) => !WHOLE_DICE.test(cell) && !HEADINGS.when.test(cell),
    )
    const isTelling = tables.length > 1 && subject && !/^(results?|text|entry)$/i.test(subject)
    return { ...sheet, name: isTelling ? subject : sheet.name, rows: [...above, headings, ...body] }
  })
}
