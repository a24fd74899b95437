/** Who is caught in a cone, a spread or a blast. */
import type { Cell } from '@shared/geometry/grid'
import { listed } from '@shared/words'
import { pickCharacters, say } from './ask'
import type { Board } from './board'
import type { Character } from './character'
import { areOpposed } from './fight'
import { byNearness } from './movement'
import type { Procedure } from './procedure'
import type { Table } from './table'

/** So many more than those who are ticked are offered before "Others". */
const NEAR_MISSES = 2

interface Area<Who> {
  key?: string
  label: string
  among: Who[]
  /** Those ticked to begin with. */
  inside: Who[]
  /** There may be hundreds, so they are found only for a screen, and never for odds or a forecast. */
  cells?: () => Cell[]
  tucked?: boolean
}

export function standingIn<Who extends Character>(
  board: Board | null,
  cells: Cell[],
  among: Who[],
): Who[] {
  const ids = new Set(cells.map((cell) => board?.occupant(cell)))
  return among.filter(({ id }) => ids.has(id))
}

/** Lights the area on the map, and returns those whom the GM leaves ticked, nearest first. */
export function* askCaught<Who extends Character>(
  { board }: Pick<Table, 'board'>,
  actor: Character,
  { key = 'caught', label, among, inside, cells, tucked }: Area<Who>,
): Procedure<Who[]> {
  if (cells) {
    yield {
      kind: 'remark',
      get cells() {
        return cells()
      },
    }
  }
  if (among.length === 0) return []
  const nearest = byNearness(board, actor.id, among)
  const ticked = nearest.filter((each) => inside.includes(each))
  const chosen = yield* pickCharacters({
    key,
    label,
    from: [...new Set([...ticked, ...nearest])],
    fallback: ticked,
    tucked,
    ofCharacters: true,
    shown: cells && ticked.length + NEAR_MISSES,
  })
  const caught = nearest.filter((each) => chosen.includes(each))
  const friends = caught.filter((each) => !areOpposed(actor, each)).map(({ name }) => name)
  if (friends.length > 0) yield* say(`It catches their own side: ${listed(friends)}.`, 'warn')
  return caught
}
