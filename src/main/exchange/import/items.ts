/** A table of items: a row for each, and a column for each field of the item form. */
import { quoted } from '@main/formats/core/text'
import type { Row, Sheet } from '@main/formats/sheets/sheet'
import { isAlike } from '@main/rules/core/alike'
import type { EntryField } from '@main/rules/core/entry-form'
import type { ItemEntry } from '@main/rules/core/item'
import type { Ruleset } from '@main/rules/core/ruleset'
import { LONGEST_NAME } from '@shared/characters'
import { AS_NOTES } from '@shared/imports'
import type { PreviewRow } from '@shared/imports'
import { refusalOf, refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { valueOf } from '../creature-table/cells'
import { layoutOf } from '../creature-table/layout'
import type { Column, Layout } from '../creature-table/layout'
import { withLines } from '../creature-table/row'
import { columnWarnings, creatureGrid } from './creature-preview'
import { Replacements } from './replacements'
import type { Staged, Staging } from './staging'

const NAME_HEADINGS = ['Item', 'Item name', 'Weapon', 'Armour', 'Gear', 'Equipment']

/** A part is switched on by any of its numbers, so "Weapon" is free to head the names. */
const itemFields = ({ gear }: Ruleset): EntryField[] =>
  gear.items
    .form()
    .filter(({ isPart }) => !isPart)
    .map((field) => (field.key === 'name' ? { ...field, aliases: NAME_HEADINGS } : field))

export const itemLayout = ({ table, choices }: Staging, sheet: Sheet): Layout<EntryField> =>
  layoutOf(sheet, itemFields(table.ruleset), choices.uses)

/** A price column may name its coin once, as in "Price (sp)". */
function withUnit({ use, heading }: Column<EntryField>, cell: string): string {
  const [, unit] = /[([]\s*(\p{L}+)\s*[)\]]/u.exec(heading) ?? []
  return use === 'price' && unit && /^[\d.,]+$/.test(cell) ? `${cell} ${unit}` : cell
}

function fill(entry: ItemEntry, row: Row, { columns }: Layout<EntryField>, sheet: Sheet): void {
  const notes: [string, string][] = []
  for (const column of columns) {
    const [cell = '', field] = [row.cells[column.index], column.match?.field]
    if (/^[-−–—]*$/.test(cell)) continue
    if (column.use === AS_NOTES) notes.push([capitalised(column.heading.toLowerCase()), cell])
    const problem =
      field &&
      refusalOf(() =>
        field.write(entry, valueOf(field, withUnit(column, cell), sheet.separator === ';')),
      )
    if (problem) refuse(`${capitalised(row.place)}, column ${quoted(column.heading)}: ${problem}`)
  }
  entry.notes = withLines(entry.notes, notes)
}

/** A row that is wrong is left out whole, with the reason. */
export async function stageItems(staging: Staging, sheet: Sheet): Promise<Staged> {
  const { table, choices } = staging
  const { items } = table.ruleset.gear
  const layout = itemLayout(staging, sheet)
  const names = layout.columns.find(({ use }) => use === 'name')
  const replacements = new Replacements(staging, items, {
    here: table.records.all(items),
    nameOf: ({ name }) => name,
    longestName: LONGEST_NAME,
    builtIn: items.builtIn(),
  })

  function take(row: Row, nameAt: number): PreviewRow['fate'] {
    const place = capitalised(row.place)
    if (row.cells.findLastIndex(Boolean) >= layout.width)
      refuse(`${place} has more cells than there are headings.`)
    const typed = row.cells[nameAt] || refuse(`${place} has no name.`)
    // A row that is named after a built-in changes only what it gives.
    const original = table.content(items).original(typed)
    const entry = structuredClone(original) ?? items.schema.parse({ name: 'Nameless' })
    fill(entry, row, layout, sheet)
    const equals = (other: ItemEntry): boolean =>
      isAlike({ ...entry, id: other.id, name: other.name }, other)
    const { old, name, keep } = replacements.match({ name: original?.name ?? entry.name, equals })
    if (!old) return keep({ ...entry, name, id: table.newId() })
    const updated = structuredClone(old)
    fill(updated, row, layout, sheet)
    return keep({ ...updated, name })
  }

  const problems = !names
    ? ['No column is headed Name.']
    : layout.rows.length === 0
      ? ['It has headings, but no rows under them.']
      : []
  const skipped = new Set(choices.skipped)
  const rows: PreviewRow[] = []
  for (const row of layout.rows) {
    await staging.checkpoint(`Checking ${sheet.name}`, rows.length / layout.rows.length)
    const shown: PreviewRow = { ...row, fate: skipped.has(row.place) ? 'skipped' : 'wrong' }
    rows.push(shown)
    const problem =
      names && shown.fate !== 'skipped' && refusalOf(() => (shown.fate = take(row, names.index)))
    if (problem) problems.push(problem)
  }
  const taken = rows.filter(({ fate }) => fate !== 'skipped' && fate !== 'wrong').length
  const fields = itemFields(table.ruleset).map((field) => ({
    ...field,
    group: field.group || 'Item',
  }))
  return {
    kind: 'items',
    summary: taken > 0 ? count(taken, 'item') : '',
    warnings: names
      ? [...replacements.warnings(), ...layout.warnings, ...columnWarnings(layout)]
      : [],
    problems,
    grid: creatureGrid(layout, fields, rows),
    namesakes: replacements.namesakes,
  }
}
