import type { ActionCall } from '@shared/calls'
import type { FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { needsActor, runBy } from '../action'
import { accepted } from '../field-values'
import { fieldNamed } from '../fields'
import type { Procedure } from '../procedure'
import type { Ruleset } from '../ruleset'
import type { Game, Table } from '../table'

/** One of a ruleset's actions, as a press of its button would start it. */
export function perform<G extends Game>(
  ruleset: Ruleset<G>,
  table: Table<G>,
  { id, actor = '' }: ActionCall,
): Procedure<unknown> {
  const action =
    ruleset.actions.find((each) => each.id === id) ?? refuse(`No action is called ${id}.`)
  return needsActor(action)
    ? runBy(table, action, table.character(actor))
    : action.run(table, { id })
}

/** Writes fields by name, as the editor or an import would. Returns what was not known. */
export function writeFields<G extends Game>(
  ruleset: Ruleset<G>,
  table: Table<G>,
  id: string,
  values: Record<string, FieldValue>,
): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const field = fieldNamed(ruleset.fields(table), name) ?? refuse(`No field is called ${name}.`)
    return field.write(table.character(id), accepted(field, value), table) ?? []
  })
}

export const readFields = <G extends Game>(
  ruleset: Ruleset<G>,
  table: Table<G>,
  id: string,
): Record<string, FieldValue> =>
  Object.fromEntries(
    ruleset.fields(table).map((field) => [field.key, field.read(table.character(id))]),
  )
