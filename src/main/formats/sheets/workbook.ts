/** Excel and OpenDocument workbooks. */
import { readOds } from 'hucre/ods'
import { readXlsx, writeXlsx } from 'hucre/xlsx'
import type { Cell as LibraryCell, CellValue, Sheet as Tab } from 'hucre/xlsx'
import { messageOf, refuse } from '@shared/refusal'
import type { Bundle } from '../core/bundle'
import type { Format } from '../core/format'
import { checkCount, checkSize, LIMITS } from '../core/limits'
import { RowGatherer } from './sheet'
import type { Cell, Sheet, SheetContent } from './sheet'

const textOf = (zip: Bundle | undefined, path: string): string =>
  Buffer.from(zip?.read(path, LIMITS.textBytes) ?? '').toString()

const isExcel = (zip?: Bundle): boolean => zip?.paths().includes('xl/workbook.xml') ?? false

/** The library takes every tab for a sheet of cells, and fails at one that holds only a chart. */
function chartTabs(zip?: Bundle): boolean[] {
  const tags = (path: string, tag: RegExp): string[] => textOf(zip, path).match(tag) ?? []
  const charts = tags('xl/_rels/workbook.xml.rels', /<[^<>]{0,500}\/(chart|dialog)sheet"[^<>]*>/g)
  const ids = new Set(charts.map((tag) => /\bId=("[^"]*")/.exec(tag)?.[1]))
  return tags('xl/workbook.xml', /<(\w+:)?sheet [^<>]*>/g).map((tag) =>
    ids.has(/:id=("[^"]*")/.exec(tag)?.[1] ?? ''),
  )
}

/** As a spreadsheet shows it, without binary noise. */
function shown(value: CellValue, { formula, style }: Partial<LibraryCell> = {}): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE!'
  if (typeof value !== 'number') return String(value ?? (formula ? '#UNCALCULATED!' : ''))
  const isPercent = /[0#] ?%/.test(style?.numFmt ?? '')
  return `${Number((isPercent ? value * 100 : value).toPrecision(15))}${isPercent ? '%' : ''}`
}

function sheetOf({ rows, cells, merges = [] }: Tab, name: string): Sheet {
  const texts = rows.map((values, row) =>
    values.map((value, column) => shown(value, cells?.get(`${row},${column}`))),
  )
  // A cell merged downwards speaks for every row that it covers.
  const mergedIn = new Map<number, number[]>()
  let covered = 0
  for (const { startRow, startCol, endRow } of merges) {
    const text = texts[startRow]?.[startCol]
    for (let row = startRow + 1; text && row <= endRow && row < texts.length; row++) {
      checkCount('cells', ++covered, LIMITS.cells)
      if (!texts[row]?.some(Boolean)) continue
      texts[row]?.splice(startCol, 1, text)
      mergedIn.set(row, [...(mergedIn.get(row) ?? []), startCol])
    }
  }
  const gatherer = new RowGatherer()
  texts.forEach((row, index) => gatherer.add(`row ${index + 1}`, row, mergedIn.get(index)))
  return { name, rows: gatherer.rows }
}

export const workbook: Format<SheetContent> = {
  name: 'Workbook',
  claims: ({ zip }) => isExcel(zip) || textOf(zip, 'mimetype').endsWith('.spreadsheet'),
  async read({ bytes, zip, name }) {
    const parts = zip?.paths().filter((path) => path.endsWith('.xml')) ?? []
    const size = parts.reduce((sum, path) => sum + (zip?.read(path, Infinity)?.length ?? 0), 0)
    checkSize('Unpacked, the workbook', size, LIMITS.textBytes)
    const isChart = chartTabs(zip)
    const { sheets: tabs } = await (isExcel(zip) ? readXlsx : readOds)(bytes, {
      readStyles: true,
      sheets: ({ index, veryHidden }) => !isChart[index] && !veryHidden,
    }).catch((error) => refuse(`It is a workbook that cannot be read (${messageOf(error)}).`))
    const sheets = tabs
      .map((tab) => sheetOf(tab, /^sheet ?\d*$/i.test(tab.name) ? name : tab.name))
      .filter(({ rows }) => rows.length > 0)
    if (sheets.length === 0) refuse('It is an empty workbook.')
    return sheets.map((sheet) => ({ kind: 'sheet', sheet }))
  },
}

/** A workbook spells a control code as _x000D_, and the library leaves text that looks so as it is. */
const escaped = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')

/** One sheet, its headings bold and frozen. Text is never a formula. */
export function writeWorkbook(name: string, rows: Cell[][]): Promise<Uint8Array> {
  const [headings = []] = rows
  const bold = { style: { font: { bold: true } } }
  const sheet = {
    name,
    rows: rows.map((cells) =>
      cells.map((cell) => (typeof cell === 'number' ? cell : escaped(cell) || null)),
    ),
    cells: new Map(headings.map((value, column) => [`0,${column}`, { value, ...bold }])),
    columns: headings.map((_, column) => ({
      width: rows.reduce(
        (most, row) => Math.min(32, Math.max(most, `${row[column]}`.length + 3)),
        7,
      ),
    })),
    freezePane: { rows: 1, columns: 1 },
  }
  return writeXlsx({ sheets: [sheet] })
}
