import { pickCharacter } from './ask'
import type { Character } from './character'
import { areOpposed } from './fight'
import { byNearness } from './movement'
import type { Procedure } from './procedure'
import { present } from './table'
import type { Game, Table } from './table'

interface Targeting<Who> {
  label: string
  isStanding(other: Who): boolean
  /** Past being aimed at, and so left off the list. */
  isGone?(other: Who): boolean
  hint?(other: Who): string | undefined
  /** The id of someone whom the actor is already busy with. */
  usual?: string | null
}

/** Anyone else here, foes first and nearest first. The usual target, or the last foe left, needs no pointing out. */
export function pickTarget<G extends Game>(
  table: Table<G>,
  actor: Character,
  { label, isStanding, isGone, hint, usual }: Targeting<Character<G['sheet']>>,
): Procedure<Character<G['sheet']>> {
  const here = present(table).filter((other) => other.id !== actor.id && !isGone?.(other))
  const others = byNearness(table.board, actor.id, here)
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

/** Anyone living, for a cure. The fallback is the worst hurt of the actor's own side. */
export function pickPatient<G extends Game>(
  table: Table<G>,
  actor: Character,
  isDead: (other: Character<G['sheet']>) => boolean,
  woundsOf: (sheet: G['sheet']) => number,
): Procedure<Character<G['sheet']>> {
  const from = present(table).filter((other) => !isDead(other))
  const [fallback] = from
    .filter((other) => !areOpposed(actor, other))
    .sort((a, b) => woundsOf(b.sheet) - woundsOf(a.sheet))
  return pickCharacter({ key: 'target', label: 'On whom', from, fallback })
}
