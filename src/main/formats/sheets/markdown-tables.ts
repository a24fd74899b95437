/** Markdown's tables, each as a sheet that is named after the heading above it. */
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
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

const unquoted = (line: string): string => line.replace(/^(> ?)+/, '')

function readTables(text: string, name: string): { sheets: Sheet[]; prose: number } {
  const lines = text.split('\n').map(unquoted)
  checkCount('lines', lines.length, LIMITS.lines)
  const sheets: Sheet[] = []
  const timesUsed = new Map<string, number>()
  /** Obsidian's roller leads to a table by the `^id` on the line below it. */
  const namesById = new Map<string, string>()
  let [title, prose] = [name, 0]
  let gatherer: RowGatherer | undefined
  for (const [index, line] of lines.entries()) {
    if (!line.trim() || RULE.test(line)) continue
    const [, heading] = /^#{1,6} +(.+)/.exec(line) ?? []
    if (heading) title = plain(heading).trim()
    if (!line.includes('|')) gatherer = undefined
    else if (RULE.test(lines[index + 1] ?? '') && !(gatherer && lines[index - 1]?.trim())) {
      const times = (timesUsed.get(title) ?? 0) + 1
      timesUsed.set(title, times)
      gatherer = new RowGatherer()
      sheets.push({
        name: times > 1 ? `${title} ${times}` : title,
        rows: gatherer.rows,
        separator: '|',
      })
    }
    if (gatherer) gatherer.add(`line ${index + 1}`, cellsOf(line))
    else if (line.startsWith('^')) namesById.set(line.trim(), sheets.at(-1)?.name ?? '')
    else if (!heading) prose++
  }
  const relinked = (link: string, id: string): string =>
    namesById.has(id) ? `[[${namesById.get(id)}]]` : link
  for (const row of sheets.flatMap(({ rows }) => rows))
    row.cells = row.cells.map((cell) => cell.replace(/\[\[[^[\]^]{0,200}(\^[\w-]+)\]\]/g, relinked))
  return { sheets: sheets.filter(({ rows }) => rows.length > 0), prose }
}

export const markdownTables: Format<SheetContent> = {
  name: 'Markdown table',
  claims({ text, as, path }) {
    const lines = text.split('\n', 2000).filter((line) => line.trim())
    const isMostlyTables = lines.filter((line) => line.includes('|')).length * 2 > lines.length
    const isMeant = as !== undefined || isMostlyTables || /\.[ct]sv$/i.test(path)
    return isMeant && lines.some((line) => RULE.test(unquoted(line)))
  },
  read({ text, name }) {
    const { sheets, prose } = readTables(text, name)
    if (sheets.length === 0) refuse('Its table has no rows.')
    const warnings = prose > 0 ? [`Left out ${count(prose, 'line')} that no table holds.`] : []
    return sheets.map((sheet, index) => ({ kind: 'sheet', sheet, warnings: index ? [] : warnings }))
  },
}
