/** Markdown's tables, each as a sheet that is named after the heading above it. */
import { refuse } from '@shared/refusal'
import type { Format } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { RowGatherer } from './sheet'
import type { Sheet, SheetContent } from './sheet'

const RULE = /^(?=.*\|)(?=.*-)[ \t|:-]+$/

/** A bar may be escaped, or inside a `[[link|shown]]`. */
const BAR_OR_LINK = /\[\[[^[\]]{0,500}\]\]|\\\||\|/g

/** Without emphasis, or the `dice:` that Obsidian's roller puts round what it rolls. */
const plain = (cell: string): string =>
  cell
    .replace(/`dice: *([^`]{1,500})`/gi, '$1')
    .replace(/^\s*dice: */i, '')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]{1,2000})(?<=\S)\1(?![\w*])/g, '$2')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(BAR_OR_LINK, (found) => (found === '|' ? '\0' : found))
    .replace(/^\0|\0$/g, '')
    .split('\0')
    .map(plain)

export function readMarkdownTables(text: string, name: string): Sheet[] {
  const lines = text.split('\n').map((line) => line.replace(/^(> ?)+/, ''))
  checkCount('lines', lines.length, LIMITS.lines)
  const sheets: Sheet[] = []
  let title = name
  let gatherer: RowGatherer | undefined
  for (const [index, line] of lines.entries()) {
    const [, heading] = /^#{1,6} +(.+)/.exec(line) ?? []
    if (heading) title = plain(heading).trim()
    if (!line.includes('|')) gatherer = undefined
    else if (RULE.test(line)) continue
    else if (!gatherer && RULE.test(lines[index + 1] ?? ''))
      sheets.push({ name: title, rows: (gatherer = new RowGatherer()).rows, separator: '|' })
    gatherer?.add(`line ${index + 1}`, cellsOf(line))
  }
  return sheets.filter(({ rows }) => rows.length > 0)
}

export const markdownTables: Format<SheetContent> = {
  name: 'Markdown table',
  claims({ text, as, path }) {
    const lines = text.split('\n', 2000).filter((line) => line.trim())
    const isMostlyTables = lines.filter((line) => line.includes('|')).length * 2 > lines.length
    const isMeant = as !== undefined || isMostlyTables || /\.[ct]sv$/i.test(path)
    return isMeant && lines.some((line) => RULE.test(line.replace(/^(> ?)+/, '')))
  },
  read({ text, name }) {
    const sheets = readMarkdownTables(text, name)
    if (sheets.length === 0) refuse('Its table has no rows.')
    return sheets.map((sheet) => ({ kind: 'sheet', sheet }))
  },
}
