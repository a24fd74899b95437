/** A sheet of cells is either creatures or a random table. */
import { formOf } from '@main/exchange/creatures/form'
import { layoutOf } from '@main/exchange/creatures/layout'
import type { Layout } from '@main/exchange/creatures/layout'
import { signsOfRolls } from '@main/exchange/random-table'
import type { Sheet } from '@main/exchange/sheets/sheet'
import { stageCreatures } from './creatures'
import { stageRandomTable } from './random-tables'
import { orRefused } from './staged'
import type { Bench, Staged } from './staged'

/** A numbered list of creatures has their traits too, and a random table has little but rolls. */
function isRandomTable(sheet: Sheet, { columns }: Layout): boolean {
  const signs = signsOfRolls(sheet)
  const matched = columns.filter(({ match }) => match && !match.isGuess)
  return signs === 'headed' ? matched.length < 4 : signs === 'ranges' && matched.length === 0
}

export async function stageSheet(bench: Bench, sheet: Sheet): Promise<Staged> {
  const { isTable, uses, name = sheet.name, dice = '' } = bench.choices
  const form = formOf(bench.campaign.dispatcher)
  const layout = layoutOf(sheet, form.fields, uses)
  if (!(isTable ?? isRandomTable(sheet, layout)))
    return stageCreatures(bench, sheet, { form, layout })
  return {
    destination: { chosen: 'table', options: ['bestiary', 'party', 'table'] },
    table: { name, dice },
    ...(await orRefused('table', () => stageRandomTable(bench, sheet))),
  }
}
