import { strFromU8, strToU8, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { messageOf, refuse } from '@shared/refusal'
import type { Bundle } from '../core/bundle'
import { checkCount, checkSize, LIMITS } from '../core/limits'
import { RowGatherer } from './sheet'
import type { Sheet } from './sheet'

const CELL = /<((?:\w+:)?c) ([^<>]*[^<>/])>((?:[^<]|<(?!\/?(?:\w+:)?c[ >]))*)<\/\1>/g

export const isWorkbook = (bundle: Bundle): boolean => bundle.paths().includes('xl/workbook.xml')

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`(?:^|\\s)${name}="([^"]*)"`).exec(tag)?.[1]

/** The numbers of the cell styles that show 0.5 as 50%. */
function percentStyles(styles: string): Set<string> {
  const custom = (styles.match(/<(\w+:)?numFmt [^<>]*>/g) ?? [])
    .filter((tag) => /[0#] ?%/.test(attribute(tag, 'formatCode') ?? ''))
    .map((tag) => attribute(tag, 'numFmtId'))
  const formats = new Set(['9', '10', ...custom])
  const tags = styles.split(/cellXfs\b/)[1]?.match(/<(\w+:)?xf [^<>]*>/g) ?? []
  return new Set(
    tags.flatMap((tag, index) => (formats.has(attribute(tag, 'numFmtId')) ? `${index}` : [])),
  )
}

/** As a spreadsheet shows it, without binary noise. */
const shown = (value: number): string => String(Number(value.toPrecision(15)))

/**
 * The library reads an error, or a formula never worked out, as an empty cell, and 100% as 1.
 * Those cells are given their text first. It also pads out to the furthest cell, so that is checked.
 */
function asShown(xml: string, percents: Set<string>): string {
  let [width, height] = [0, 0]
  return xml.replace(CELL, (cell, tag: string, attributes: string, content: string) => {
    const [, letters = '', row = '0'] = /\br="([A-Z]+)(\d+)"/.exec(attributes) ?? []
    width = Math.max(
      width,
      [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0),
    )
    height = Math.max(height, Number(row))
    checkCount('columns', width, LIMITS.columns)
    checkCount('rows', height - 1, LIMITS.rows)
    checkCount('cells', width * height, LIMITS.cells)

    const [, type = 'n'] = /\bt="(\w+)"/.exec(attributes) ?? []
    const [, value] = /<(?:\w+:)?v>([^<]+)/.exec(content) ?? []
    const as = (text: string): string =>
      `<${tag} r="${letters}${row}" t="str"><v>${text}</v></${tag}>`
    if (type === 'e') return as(value ?? '#VALUE!')
    if (type !== 'n') return cell
    if (value === undefined) return /<(\w+:)?f[ >]/.test(content) ? as('#UNCALCULATED!') : cell
    const isPercent = percents.size > 0 && percents.has(attribute(attributes, 's') ?? '0')
    return isPercent ? as(`${shown(Number(value) * 100)}%`) : cell
  })
}

function repacked(bundle: Bundle): Uint8Array<ArrayBuffer> {
  let total = 0
  const read = (path: string): Uint8Array => {
    const bytes = bundle.read(path, LIMITS.textBytes) ?? new Uint8Array()
    checkSize('Unpacked, the workbook', (total += bytes.length), LIMITS.textBytes)
    return bytes
  }
  const percents = percentStyles(strFromU8(read('xl/styles.xml')))
  const parts = bundle
    .paths()
    .filter((path) => /^xl\/.*\.(xml|rels)$/.test(path))
    .map((path) => {
      const isSheet = /^xl\/worksheets\/[^/]+$/.test(path)
      return [path, isSheet ? strToU8(asShown(strFromU8(read(path)), percents)) : read(path)]
    })
  return new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 }))
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE!'
  return typeof value === 'number' ? shown(value) : String(value ?? '')
}

/** Every sheet that has something on it. */
export async function readWorkbook(bundle: Bundle): Promise<Sheet[]> {
  const sheets = await readXlsxFile(repacked(bundle).buffer).catch((error: unknown) =>
    refuse(`It is a workbook that cannot be read (${messageOf(error)}).`),
  )
  return sheets.flatMap(({ sheet: name, data }) => {
    const gatherer = new RowGatherer()
    data.forEach((cells, index) => gatherer.add(`row ${index + 1}`, cells.map(textOf)))
    return gatherer.rows.length > 0 ? { name, rows: gatherer.rows } : []
  })
}
