/** Tables that are headed by dice. */
import { diceFor, readRolls } from '../roll-ranges'
import type { RollRange } from '../roll-ranges'
import { elementsIn, textOf } from './nodes'
import type { PageElement, PageNode } from './nodes'
import { DICE, diceOf } from './plays'

interface DiceRow extends RollRange {
  /** The cell with its range, then those with its result. */
  cells: PageElement[]
}

export interface DiceTable {
  dice: string
  /** The headings of its results: "Rumour", or "Name" and "Trade". */
  headings: string[]
  /** The cell that names the dice. */
  head: PageElement
  rows: DiceRow[]
}

const NAMES_DICE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${DICE})(?![\p{L}\d])|^(?:roll|dice|die)$`,
  'iu',
)

const rollsIn = (cell?: PageElement): RollRange[] => readRolls(textOf(cell?.children ?? [])) ?? []

/** Roll columns side by side are one table if their ranges run on, and otherwise one each. */
function tablesOf(table: PageElement): DiceTable[] {
  const [heads = [], ...lines] = elementsIn(table.children, /^tr$/)
    .map(({ children }) => elementsIn(children, /^t[dh]$/))
    .filter((cells) => textOf(cells) !== '')
  const titles = heads.map(({ children }) => textOf(children))
  const isRollColumn = (column: number): boolean => {
    const filled = lines.filter((cells) => textOf(cells.slice(column, column + 1)) !== '')
    const ranges = filled.filter((cells) => rollsIn(cells[column]).length > 0)
    return NAMES_DICE.test(titles[column] ?? '') && ranges.length > filled.length / 2
  }
  const columns = [...heads.keys()].filter(isRollColumn)
  const tables: DiceTable[] = []
  for (const [at, column] of columns.entries()) {
    const end = columns[at + 1] ?? heads.length
    const rows = lines.flatMap((cells) =>
      rollsIn(cells[column]).map((range) => ({ ...range, cells: cells.slice(column, end) })),
    )
    const [head, before] = [heads[column], tables.at(-1)]
    const printed = NAMES_DICE.exec(titles[column] ?? '')?.[0] ?? ''
    if (before?.rows.every(({ to }) => to < (rows[0]?.from ?? 0))) before.rows.push(...rows)
    else if (head && end > column + 1) {
      const dice = /[\d%]/.test(printed) ? diceOf(printed) : ''
      tables.push({ dice, head, rows, headings: titles.slice(column + 1, end) })
    }
  }
  return tables.map((each) => ({ ...each, dice: each.dice || diceFor(each.rows) }))
}

/** In reading order, which is how a page's tables are told apart. */
export const diceTablesIn = (nodes: PageNode[]): DiceTable[] =>
  elementsIn(nodes, /^table$/).flatMap(tablesOf)
