/** Creatures as a table that reads back as the same creatures. */
import type { Campaign } from '@main/campaign/campaign'
import { bestiary, isBuiltIn } from '@main/campaign/characters/bestiary'
import { PROFILE_FIELDS } from '@main/campaign/characters/fields'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Dispatcher } from '@main/campaign/core/dispatcher'
import type { Character } from '@main/rules/core/character'
import { worded } from '@main/rules/core/field-values'
import type { Field } from '@main/rules/core/fields'
import { ROLES } from '@shared/characters'
import { AS_DETAILS } from '@shared/imports'
import type { Cast, TableFormat } from '@shared/imports'
import { refusalOf } from '@shared/refusal'
import { writeDelimited } from '@main/formats/sheets/delimited'
import { writeJsonSheet } from '@main/formats/sheets/json-sheet'
import { cleaned } from '@main/formats/core/text'
import type { Cell } from '@main/formats/sheets/sheet'
import { writeWorkbook } from '@main/formats/sheets/workbook'
import { valueOf } from '../creature-table/cells'
import { DETAILS_HEADING, detailsCell } from '../creature-table/details'
import { formOf } from '../creature-table/form'
import type { Form } from '../creature-table/form'
import { RowReader } from '../creature-table/row'

const EXAMPLES = 2

const WRITERS: Record<TableFormat, (rows: Cell[][]) => string | Promise<Uint8Array>> = {
  csv: (rows) => writeDelimited(rows, ','),
  tsv: (rows) => writeDelimited(rows, '\t'),
  xlsx: (rows) => writeWorkbook('Creatures', rows),
  json: writeJsonSheet,
}

/** All but the copies that were drawn from the bestiary for a fight. */
export const ownAmong = (characters: Character[]): Character[] =>
  characters.filter(({ role, drawnFrom }) => !drawnFrom || (role !== 'foe' && role !== 'bystander'))

const CASTS: Record<Cast, (table: CampaignTable) => Character[]> = {
  own: (table) => ownAmong(table.characters(...ROLES)),
  party: (table) => table.characters('player', 'companion', 'reserve'),
  bestiary,
  template: (table) =>
    bestiary(table)
      .filter(({ id }) => isBuiltIn(id))
      .slice(0, EXAMPLES),
}

/** What follows from other columns is left empty, so that it still follows when they are edited. */
function cellsOf(form: Form, original: Character): Map<Field, Cell> {
  const copy = form.blank()
  const cellFor = (field: Field): Cell => {
    const value = field.read(original)
    const cell = typeof value === 'number' ? value : cleaned(worded(field, value))
    if (field.key === 'role' || field.key === 'name') return cell
    if (value === field.read(copy)) {
      return form.workedOut.has(field) || field.appliesTo?.(original) === false ? '' : cell
    }
    if (cell === '') return cell
    return refusalOf(() => field.write(copy, valueOf(field, String(cell)), form.table)) ? '' : cell
  }
  const cells = new Map(form.fields.map((field) => [field, cellFor(field)]))
  // A later column may have moved an earlier one, as HP does the maximum.
  for (const field of form.workedOut) {
    const value = field.read(original)
    if (typeof value === 'number' && value !== field.read(copy)) cells.set(field, value)
  }
  return cells
}

/** The name, then the rules' columns, then the rest of the profile. */
const inColumnOrder = (fields: Field[]): Field[] => {
  const rank = (field: Field): number =>
    field.key === 'name' ? 0 : PROFILE_FIELDS.includes(field) ? 2 : 1
  return fields.toSorted((a, b) => rank(a) - rank(b))
}

function templateRows(form: Form, examples: Character[]): Cell[][] {
  const fields = inColumnOrder(form.fields).filter(
    (field) =>
      !PROFILE_FIELDS.includes(field) || ['name', 'kind', 'player', 'notes'].includes(field.key),
  )
  const rows = examples.map((example) =>
    cellsOf(form, { ...example, name: `Example ${example.name}` }),
  )
  return [
    fields.map(({ label }) => label),
    ...rows.map((cells) => fields.map((field) => cells.get(field) ?? '')),
  ]
}

export function creatureRows(dispatcher: Dispatcher, creatures: Character[]): Cell[][] {
  const form = formOf(dispatcher)
  const fields = inColumnOrder(form.fields)
  const reader = new RowReader(form, [
    ...fields.map((field, index) => ({
      index,
      heading: field.label,
      use: field.key,
      match: { field, doubt: 0 },
    })),
    { index: fields.length, heading: DETAILS_HEADING, use: AS_DETAILS },
  ])
  const rows = creatures.map((original) => {
    const byField = cellsOf(form, original)
    const cells = fields.map((field) => byField.get(field) ?? '')
    const { creature } = reader.create(
      { place: original.name, cells: [...cells.map(String), '[]'] },
      original.role,
    )
    return [...cells, detailsCell(creature, form.schema.parse(original), form.sheetUpgrades)]
  })
  return [[...fields.map(({ label }) => label), DETAILS_HEADING], ...rows]
}

export async function exportCreatures(
  { dispatcher }: Campaign,
  format: TableFormat,
  cast: Cast = 'own',
): Promise<string | Uint8Array> {
  const creatures = CASTS[cast](dispatcher.draft())
  return WRITERS[format](
    cast === 'template'
      ? templateRows(formOf(dispatcher), creatures)
      : creatureRows(dispatcher, creatures),
  )
}
