/** The least that makes a workbook: one sheet, its heading bold and frozen. Text is never a formula. */
import { strToU8, zipSync } from 'fflate'
import { columnLetter } from '@shared/column-letter'
import type { Cell } from './sheet'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPES = 'application/vnd.openxmlformats'

const escaped = (text: string): string =>
  text
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')

function cellXml(cell: Cell, column: number, row: number): string {
  if (cell === '') return ''
  const where = `r="${columnLetter(column)}${row + 1}"${row === 0 ? ' s="1"' : ''}`
  return typeof cell === 'number'
    ? `<c ${where}><v>${cell}</v></c>`
    : `<c ${where} t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`
}

function sheetXml(rows: Cell[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 4)
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(32, longest + 3)}" customWidth="1"/>`
  })
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`,
  )
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>
    </sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`
}

const relations = (...targets: [type: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, target], index) =>
        `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${override('workbook', 'sheet.main')}${override('styles', 'styles')}
    ${override('worksheets/sheet1', 'worksheet')}</Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relations(
    ['worksheet', 'worksheets/sheet1.xml'],
    ['styles', 'styles.xml'],
  ),
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <fonts><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders>
    <cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/></cellXfs>
    <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
}

export function writeWorkbook(name: string, rows: Cell[][]): Uint8Array {
  const parts = Object.entries({
    ...FIXED_PARTS,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
      <sheets><sheet name="${escaped(name)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': sheetXml(rows),
  })
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(declaration + xml)])))
}
