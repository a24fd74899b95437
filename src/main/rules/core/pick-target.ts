import { pickCharacter } from './ask'
import type { Character } from './character'
import { areOpposed } from './fight'
import type { Procedure } from './procedure'
import { present } from './table'
import type { Game, Table } from './table'

interface Targeting<Who> {
  label: string
  isStanding(other: Who): boolean
  hint(other: Who): string | undefined
  /** The id of someone whom the actor is already busy with. */
  usual?: string | null
}

/** Anyone else here, foes first. The usual target, or the last foe left, needs no pointing out. */
export function pickTarget<G extends Game>(
  table: Table<G>,
  actor: Character,
  { label, isStanding, hint, usual }: Targeting<Character<G['sheet']>>,
): Procedure<Character<G['sheet']>> {
  const others = present(table).filter(({ id }) => id !== actor.id)
  const foes = others.filter((other) => areOpposed(actor, other) && isStanding(other))
  return pickCharacter({
    key: 'target',
    label,
    from: [...foes, ...others.filter((other) => !foes.includes(other))],
    fallback:
      others.find((other) => other.id === usual && isStanding(other)) ??
      (foes.length === 1 ? foes[0] : undefined),
    hint,
    none: 'There is nobody else here. Add someone from the Bestiary.',
  })
}
