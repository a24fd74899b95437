/** Characters as a game file writes them: its creatures, its sample's party and its examples' casts. */
import type { Role } from '@shared/characters'
import { refusalOf } from '@shared/refusal'
import { plainDays } from '../core/calendar/calendar'
import { addEffect, conditionNamed } from '../core/conditions/lasting'
import { accepted } from '../core/field-values'
import { entriesOf } from '../core/list-text'
import { PlainTable } from '../core/plain-table'
import type { Ruleset } from '../core/ruleset'
import type { Site } from './language/site'
import { maxKey } from './model/game'
import type { Character, FileGame, Value } from './model/game'

export type Written = Record<string, Record<string, Value>>

const PROFILE = ['icon', 'kind', 'notes', 'cells', 'foe', 'conditions']

export const emptyTable = (ruleset: Ruleset<FileGame>): PlainTable<FileGame> =>
  new PlainTable(
    { now: 0, characters: [], fight: null, memory: {}, houseRules: {} },
    plainDays,
    ruleset,
  )

/** A gauge given with no maximum is full. */
export function castOf(
  ruleset: Ruleset<FileGame>,
  table: PlainTable<FileGame>,
  site: Site,
  written: Written,
  role: Role,
): Character[] {
  const fields = ruleset.fields(table)
  const keys = [...fields.map(({ key }) => key), ...PROFILE]
  return Object.entries(written).map(([name, values]) => {
    const who = table.add({ name, role: 'template', sheet: ruleset.sheet.parse({}) })
    const attempt = (key: string, work: () => unknown): void => {
      const problem = refusalOf(work)
      if (problem) site.at(name, key).fault(problem)
    }
    for (const key in values) site.at(name, key).expects('gauge or field', key, keys)
    for (const field of fields) {
      const value = values[field.key]
      who.role = maxKey(field.key) in values ? 'player' : 'template'
      if (value !== undefined)
        attempt(field.key, () => field.write(who, accepted(field, value), table))
    }
    const { icon = who.icon, kind = '', notes = '', cells, foe, conditions = '' } = values
    for (const each of entriesOf(String(conditions)))
      attempt('conditions', () => addEffect(who.sheet, conditionNamed(table, each)))
    const size = Math.max(1, Math.min(20, Math.floor(Number(cells) || 1)))
    return Object.assign(who, {
      icon: String(icon),
      kind: String(kind),
      notes: String(notes).trim(),
      size,
      role: foe ? 'foe' : role,
    })
  })
}
