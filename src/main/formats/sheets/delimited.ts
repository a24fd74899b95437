/** CSV, TSV, and cells copied from a spreadsheet. */
import Papa from 'papaparse'
import { refuse } from '@shared/refusal'
import type { Format, InputFile } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { RowGatherer } from './sheet'
import type { Cell, Sheet, SheetContent } from './sheet'

const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE = { letters: 1 << 18, rows: 60 }

/** Text that a spreadsheet would run. It is written behind an apostrophe, and read without. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r\n])/

const unescaped = (cell: string): string =>
  cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell

/** Forgives spaces round a quoted cell, and a cell that merely opens with a quotation. */
function requoted(text: string, separator: string): string {
  const edge = `[${separator}\\n]`
  const whole = `("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`
  const opening = `("[^"\\n]*"[^${separator}\\n]+)`
  return text.replace(
    new RegExp(`(?<=^|${edge}) *(?:${whole}|${opening})`, 'g'),
    (_all, cell?: string, loose: string = '') => cell ?? `"${loose.replaceAll('"', '""')}"`,
  )
}

/** How well a separator parts the first rows. Headings are words, where lists and decimals are not. */
function fitOf(sample: string, separator: string): number {
  const config = { delimiter: separator, newline: '\n' as const, preview: SAMPLE.rows }
  const { data } = Papa.parse<string[]>(requoted(sample, separator), config)
  const rows = data.filter((cells) => cells.length > 1)
  const isHeaded = rows.some((cells) =>
    cells.some((cell) => /^\s*(name|roll|\d*d\d+)\s*$/i.test(cell)),
  )
  const alike = Map.groupBy(rows, (cells) => cells.length)
  return (
    (isHeaded ? SAMPLE.rows : 0) + Math.max(0, ...[...alike.values()].map((each) => each.length))
  )
}

function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE.letters)
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator))
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ','
}

function readDelimited(whole: string, name: string): Sheet {
  const [hint = '', hinted] = /^"?sep=([\t;,|])"?(?=\n)/i.exec(whole) ?? []
  const text = whole.slice(hint.length)
  const separator = hinted ?? separatorOf(text)
  const gatherer = new RowGatherer()
  let number = 0
  Papa.parse<string[]>(requoted(text, separator), {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      const place = `row ${++number}`
      checkCount('lines', number, LIMITS.lines)
      if (errors.length > 0) refuse(`A quotation mark in ${place} is never closed.`)
      const isRule = data.length > 1 && data.every((cell) => /^\s*(:?-{3,}:?\s*)?$/.test(cell))
      if (!isRule) gatherer.add(place, data.map(unescaped))
    },
  })
  return { name, rows: gatherer.rows, separator }
}

/** Text with a line of headings, or whose lines are parted alike by tabs or semicolons. */
function isTabular(text: string): boolean {
  const lines = text
    .slice(0, 1 << 16)
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, 40)
  const isHeadings = (line: string): boolean =>
    /(^|[\t,;])\s?"?(name|roll|\d*d\d+)"? *([\t,;]|$)/i.test(line) && /[\t,;]/.test(line)
  return (
    lines.slice(0, 8).some(isHeadings) ||
    (lines.length > 1 && lines.every((line) => /\S[\t;]|,\S/.test(line)))
  )
}

/** A list with one thing on each line, which may have commas in it. */
function readList(text: string, name: string): Sheet {
  const gatherer = new RowGatherer()
  for (const [index, line] of text.split('\n', LIMITS.lines).entries())
    gatherer.add(`line ${index + 1}`, [line.replace(/^\s*[-*•] /, '')])
  return { name, rows: gatherer.rows }
}

const hasCells = ({ text, path }: InputFile): boolean =>
  /\.(csv|tsv|tab)$/i.test(path) || isTabular(text)

export const delimited: Format<SheetContent> = {
  name: 'Cells',
  claims: (file) =>
    /\S/.test(file.text) && (file.isPasted || file.as !== undefined || hasCells(file)),
  read: (file) => [
    { kind: 'sheet', sheet: (hasCells(file) ? readDelimited : readList)(file.text, file.name) },
  ],
}

/** With the byte-order mark that Excel needs to see UTF-8. */
export const writeDelimited = (rows: Cell[][], separator: string): string =>
  `\ufeff${Papa.unparse(rows, { delimiter: separator, escapeFormulae: FORMULA })}\r\n`
