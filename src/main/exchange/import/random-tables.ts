import { isDeepStrictEqual } from 'node:util'
import { randomTables } from '@main/campaign/road/calendar-records'
import type { Sheet } from '@main/formats/sheets/sheet'
import { readRandomTable } from '@main/formats/tables/random-table'
import type { PreviewRow } from '@shared/imports'
import { numeral } from '@shared/words'
import { someOf } from './preview-rows'
import { Replacements } from './replacements'
import type { Staged, Staging } from './staging'

const LONGEST_NAME = 60

export function stageRandomTable(staging: Staging, sheet: Sheet): Staged {
  const { table, choices } = staging
  const { dice, problems, ...read } = readRandomTable(sheet, choices.dice)
  const rows = read.rows.map(({ place, ...row }) => row).sort((a, b) => a.from - b.from)
  const replacements = new Replacements(staging, randomTables, {
    here: table.records.all(randomTables),
    nameOf: ({ name }) => name,
    longestName: LONGEST_NAME,
    builtIn: table.ruleset.travel.tables(),
  })
  const wanted =
    [...(choices.name?.trim() || read.name)].slice(0, LONGEST_NAME).join('').trim() || 'Table'
  const { old, name, keep } = replacements.match({
    name: wanted,
    equals: (other) => other.dice === dice && isDeepStrictEqual(other.rows, rows),
  })
  const fate = keep({ ...old, id: old?.id ?? table.newId(), name, dice, rows })

  const good = Map.groupBy(read.rows, ({ place }) => place)
  const shown = sheet.rows.flatMap(({ place, cells }): PreviewRow[] => {
    const made = good.get(place)
    if (!made) return problems.has(place) ? [{ place, cells, fate: 'wrong' }] : []
    const rolls = made.map(({ from, to }) => [...new Set([from, to])].map(numeral).join('–'))
    return [{ place, cells: [rolls.join(', '), made[0]?.text ?? ''], fate }]
  })
  const columns = ['Roll', 'Result'].map((heading, index) => ({ index, heading }))
  return {
    kind: 'table',
    summary: `the table “${name}”`,
    warnings: [...replacements.warnings(), ...read.warnings],
    problems: [...problems.values()],
    grid: { columns, uses: [], ...someOf(shown) },
    namesakes: replacements.namesakes,
    table: { name: wanted, dice },
  }
}
