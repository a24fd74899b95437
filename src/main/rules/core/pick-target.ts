import { pickCharacter } from './ask'
import type { Character } from './character'
import { areOpposed } from './fight'
import { canAct, living } from './incapacity'
import { byNearness } from './movement'
import type { Procedure } from './procedure'
import type { Game, Table } from './table'

interface Targeting<Who> {
  label: string
  hint?(other: Who): string | undefined
  /** The id of someone whom the actor is already busy with. */
  usual?: string | null
}

/** Anyone else here and alive, foes first and nearest first. The usual target, or the last foe left, needs no pointing out. */
export function pickTarget<G extends Game>(
  table: Table<G>,
  actor: Character,
  { label, hint, usual }: Targeting<Character<G['sheet']>>,
): Procedure<Character<G['sheet']>> {
  const here = living(table).filter(({ id }) => id !== actor.id)
  const others = byNearness(table.board, actor.id, here)
  const foes = others.filter((other) => areOpposed(actor, other) && canAct(table, other))
  return pickCharacter({
    key: 'target',
    label,
    from: [...foes, ...others.filter((other) => !foes.includes(other))],
    fallback:
      others.find((other) => other.id === usual && canAct(table, other)) ??
      (foes.length === 1 ? foes[0] : undefined),
    hint,
    none: 'There is nobody else here. Add someone from the Bestiary.',
  })
}

/** Anyone living, for a cure. The fallback is the worst hurt of the actor's own side. */
export function pickPatient<G extends Game>(
  table: Table<G>,
  actor: Character,
  woundsOf: (sheet: G['sheet']) => number,
): Procedure<Character<G['sheet']>> {
  const from = living(table)
  const [fallback] = from
    .filter((other) => !areOpposed(actor, other))
    .sort((a, b) => woundsOf(b.sheet) - woundsOf(a.sheet))
  return pickCharacter({ key: 'target', label: 'On whom', from, fallback })
}
