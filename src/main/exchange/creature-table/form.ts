import { bestiary, isBuiltIn } from '@main/campaign/characters/bestiary'
import { fieldsOf } from '@main/campaign/characters/fields'
import type { Dispatcher } from '@main/campaign/core/dispatcher'
import { recordsOf } from '@main/campaign/core/records'
import { admitted } from '@main/rules/core/character'
import type { Character } from '@main/rules/core/character'
import type { Field } from '@main/rules/core/fields'
import type { Upgrade } from '@main/rules/core/records'
import type { Table } from '@main/rules/core/table'
import { refusalOf } from '@shared/refusal'
import type { z } from 'zod'

/** The columns of one campaign's creature table, and the blank creature that a row fills in. */
export interface Form {
  /** In the order that they are written. */
  fields: Field[]
  /** Those that follow from other columns, such as HP. Their empty cell means "work it out". */
  workedOut: Set<Field>
  /** For fields to consult. Whatever they do to it is thrown away. */
  table: Table
  /** The campaign's clock, for what a field stamps with the time. */
  now: number
  schema: z.ZodType<Character>
  sheetUpgrades: Upgrade[]
  blank(): Character
}

/** Copies each example a field at a time, and sees which fields move before their turn. */
function followers(
  { fields, table, blank }: Omit<Form, 'workedOut'>,
  examples: Character[],
): Set<Field> {
  const found = new Set<Field>()
  const untouched = blank()
  for (const example of examples) {
    const copy = blank()
    for (const field of fields) {
      const [before, wanted] = [field.read(copy), field.read(example)]
      if (before !== field.read(untouched)) found.add(field)
      if (before !== wanted) refusalOf(() => field.write(copy, wanted, table))
    }
  }
  return found
}

export function formOf(dispatcher: Dispatcher): Form {
  const table = dispatcher.draft()
  const { ruleset } = table
  // A fight adds fields of its own, which are no part of a creature.
  table.fight = null
  const blank = admitted({ name: 'Nameless', role: 'template', sheet: ruleset.sheet.parse({}) }, '')
  const form = {
    fields: fieldsOf(table),
    table,
    now: table.now,
    sheetUpgrades: table.ruleset.upgrades?.sheet ?? [],
    schema: recordsOf(ruleset).characters.schema,
    blank: () => structuredClone(blank),
  }
  const examples = bestiary(table).filter(({ id }) => isBuiltIn(id))
  return { ...form, workedOut: followers(form, examples) }
}
