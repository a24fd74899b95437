/** What the editor, the command bar and imported tables can set. */
import { talentField } from '../../core/conditions/views'
import type { Field } from '../../core/fields'
import { meansFullValue } from '../../core/full-value'
import { coinFields, sectionField } from '../../core/items/gear-fields'
import type { FieldInput } from '@shared/fields'
import { numberOf, scopeOf } from '../model/game'
import type { FileGame, Table } from '../model/game'
import type { Model } from '../model/model'
import { isFor } from '../model/numbers'
import type { Trait } from '../model/numbers'

const LARGEST = 99_999

function inputOf({ kind, field, signed }: Trait): FieldInput {
  if (kind === 'flag') return { kind }
  if (kind === 'choice')
    return { kind, options: field?.options.map((value) => ({ value, label: value })) ?? [] }
  if (kind === 'abilities')
    return { kind: 'text', long: true, placeholder: 'One to a line: bite (d6)' }
  if (kind === 'text') return { kind }
  // Too much harm typed by hand empties a gauge, and is not refused.
  const { min = kind === 'gauge' ? -LARGEST : 0, max = LARGEST, fractional } = field ?? {}
  return { kind: 'number', min, max, signed, fractional }
}

function fieldOf(table: Table, trait: Trait): Field<FileGame> | [] {
  const { key, label, aliases, hint, hidden, read, write, gauge, kind } = trait
  if (!read || !write) return []
  return {
    key,
    label,
    aliases,
    hint,
    input: inputOf(trait),
    group: trait.group ?? (kind === 'abilities' ? 'Abilities' : 'Numbers'),
    appliesTo: (who) => !hidden && isFor(who, trait) && !(gauge && who.role === 'template'),
    read: (who) => read(scopeOf(table, who)),
    write(who, value) {
      const scope = scopeOf(table, who)
      const full = numberOf(gauge?.max.read?.(scope))
      const pool = { full, lost: full - numberOf(read(scope)) }
      // Even a 0 is a bestiary entry's full value: a skeleton has no will to lose.
      const isFull = who.role === 'template' || meansFullValue(who, numberOf(value), pool)
      if (isFull && !gauge?.fills) gauge?.max.write?.(scope, value)
      write(scope, value)
    },
  }
}

export const fieldsOf = ({ traits, goods }: Model, table: Table): Field<FileGame>[] => [
  ...[...traits.values()].flatMap((trait) => fieldOf(table, trait)),
  talentField(table, 'Gear'),
  sectionField(table, {
    key: 'gear',
    label: 'Gear',
    aliases: ['Items', 'Equipment'],
    group: 'Gear',
    placeholder: 'rope, 3 torches',
    holds: () => true,
  }),
  ...coinFields(goods.currency, 'Gear'),
]
