import { capitalised } from '@shared/words'
import { choose } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import type { Table } from '../model/game'
import { ATTRIBUTES, NO_SKILL, SKILLS } from '../model/traits'
import type { Pair } from '../model/traits'

export const skillsInPlay = (table: Table): string[] =>
  [
    ...new Set([...SKILLS, ...present(table).flatMap(({ sheet }) => Object.keys(sheet.skills))]),
  ].sort()

const named = <Value extends string>(value: Value): { value: Value; label: string } => ({
  value,
  label: capitalised(value),
})

/** Asked under the keys "attribute" and "skill", after any prefix. */
export function* askPair(
  table: Table,
  {
    prefix = '',
    row,
    fallback,
    tucked,
  }: { prefix?: string; row: string; fallback: Pair; tucked?: boolean },
): Procedure<Pair> {
  const attribute = yield* choose({
    key: `${prefix}attribute`,
    label: 'Attribute',
    options: ATTRIBUTES.map(named),
    fallback: fallback.attribute,
    row,
    tucked,
  })
  const skill = yield* choose({
    key: `${prefix}skill`,
    label: 'Skill',
    options: [...new Set([...skillsInPlay(table), fallback.skill, NO_SKILL])].map(named),
    fallback: fallback.skill,
    row,
    tucked,
  })
  return { attribute, skill }
}
