import { readRandomTable } from '@main/formats/tables/random-table'
import type { Sheet } from '@main/formats/sheets/sheet'
import type { PreviewRow } from '@shared/imports'
import { folded, numeral } from '@shared/words'
import { randomTables } from '@main/campaign/road/calendar-records'
import { someOf } from './preview-rows'
import type { Staging, Staged } from './staging'

const LONGEST_NAME = 60

export function stageRandomTable({ table, choices }: Staging, sheet: Sheet): Staged {
  const { records } = table
  const { rows, dice, problems, warnings, ...read } = readRandomTable(sheet, choices.dice)
  const name = [...(choices.name?.trim() || read.name)].slice(0, LONGEST_NAME).join('').trim()
  const namesake = records.all(randomTables).find((each) => folded(each.name) === folded(name))
  const old = choices.keepsBoth ? undefined : namesake
  records.put(randomTables, {
    id: old?.id ?? table.newId(),
    name,
    dice,
    rows: rows.map(({ place, ...row }) => row),
  })

  const good = new Map(rows.map((row) => [row.place, row]))
  const shown = sheet.rows.flatMap(({ place, cells }): PreviewRow[] => {
    const row = good.get(place)
    if (!row) return problems.has(place) ? [{ place, cells, fate: 'wrong' }] : []
    const roll = [...new Set([row.from, row.to])].map(numeral).join('–')
    return [{ place, cells: [roll, row.text], fate: old ? 'update' : 'new' }]
  })
  const columns = ['Roll', 'Result'].map((heading, index) => ({ index, heading }))
  return {
    kind: 'table',
    summary: `the table “${name}”`,
    warnings,
    problems: [...problems.values()],
    grid: { columns, uses: [], ...someOf(shown) },
    namesakes: namesake ? 1 : 0,
    table: { name, dice },
  }
}
