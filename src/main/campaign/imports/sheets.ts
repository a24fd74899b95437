import { formOf } from '@main/exchange/creatures/form'
import { layoutOf } from '@main/exchange/creatures/layout'
import type { Layout } from '@main/exchange/creatures/layout'
import { readRandomTable, signsOfRolls } from '@main/exchange/random-table'
import type { Sheet } from '@main/exchange/sheets/sheet'
import type { PreviewRow } from '@shared/imports'
import { folded, numeral } from '@shared/words'
import { randomTables } from '../road/calendar-records'
import { someOf } from './creature-preview'
import { stageCreatures } from './creatures'
import { orRefused } from './staged'
import type { Bench, Staged } from './staged'

/** A numbered list of creatures has their traits too, and a random table has little but rolls. */
function isRandomTable(sheet: Sheet, { columns }: Layout): boolean {
  const signs = signsOfRolls(sheet)
  const matched = columns.filter(({ match }) => match && !match.isGuess)
  return signs === 'headed' ? matched.length < 4 : signs === 'ranges' && matched.length === 0
}

function stageRandomTable({ context: { draft, table }, choices }: Bench, sheet: Sheet): Staged {
  const { rows, dice, problems, warnings, ...read } = readRandomTable(sheet, choices.dice)
  const name = [...(choices.name?.trim() || read.name)].slice(0, 60).join('').trim()
  const namesake = draft.all(randomTables).find((each) => folded(each.name) === folded(name))
  const old = choices.keepsBoth ? undefined : namesake
  draft.put(randomTables, {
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

export async function stageSheet(bench: Bench, sheet: Sheet): Promise<Staged> {
  const { isTable, uses, name = sheet.name, dice = '' } = bench.choices
  const form = formOf(bench.campaign.ledger)
  const layout = layoutOf(sheet, form.fields, uses)
  if (!(isTable ?? isRandomTable(sheet, layout)))
    return stageCreatures(bench, sheet, { form, layout })
  return {
    destination: { chosen: 'table', options: ['bestiary', 'party', 'table'] },
    table: { name, dice },
    ...(await orRefused('table', () => stageRandomTable(bench, sheet))),
  }
}
