/** A sheet of cells is either creatures or a random table. */
import { formOf } from '../creature-table/form'
import { layoutOf } from '../creature-table/layout'
import type { Layout } from '../creature-table/layout'
import { signsOfRolls } from '@main/formats/tables/random-table'
import type { Sheet } from '@main/formats/sheets/sheet'
import { stageCreatures } from './creatures'
import { stageRandomTable } from './random-tables'
import { orRefused } from './staging'
import type { Staging, Staged } from './staging'

/** A numbered list of creatures has their traits too, and a random table has little but rolls. */
function isRandomTable(sheet: Sheet, { columns }: Layout): boolean {
  const signs = signsOfRolls(sheet)
  const matched = columns.filter(({ match }) => match && !match.isGuess)
  return signs === 'headed' ? matched.length < 4 : signs === 'ranges' && matched.length === 0
}

export async function stageSheet(staging: Staging, sheet: Sheet): Promise<Staged> {
  const { isTable, uses, name = sheet.name, dice = '' } = staging.choices
  const form = formOf(staging.campaign.dispatcher)
  const layout = layoutOf(sheet, form.fields, uses)
  if (!(isTable ?? isRandomTable(sheet, layout)))
    return stageCreatures(staging, sheet, { form, layout })
  return {
    destination: { chosen: 'table', options: ['bestiary', 'party', 'table'] },
    table: { name, dice },
    ...(await orRefused('table', () => stageRandomTable(staging, sheet))),
  }
}
