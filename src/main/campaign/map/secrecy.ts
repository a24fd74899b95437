/** The log must not give away what the map hides. */
import { sideOf } from '@shared/characters'
import { footprint } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import { contains } from '@shared/geometry/region'
import type { Context } from '../core/context'
import { revealedOf } from './fog'
import { sceneInUse } from './records'
import { pieceOf } from './tokens'

/** A line about nobody but those who are hidden, or stand under fog, is for the GM alone. */
export function keepUnseenOutOfLog({ draft, table }: Context): void {
  const open = table.entries.filter(({ audience, who }) => audience !== 'gm' && who.length > 0)
  const scene = open.length > 0 && sceneInUse(draft)
  if (!scene) return
  const isUnseen = (id: string): boolean => {
    const piece = pieceOf({ draft, table, scene }, id)
    if (!piece || sideOf(piece.character) === 'party') return false
    if (piece.token.isHidden) return true
    const revealed = revealedOf(draft, scene)
    const cells = footprint(scene.grid, piece)
    return !!revealed && !cells.some((cell) => contains(revealed, centreOf(scene.grid, cell)))
  }
  // What is done to or by one of the party is known to them, seen or not.
  for (const entry of open) if (entry.who.every(({ id }) => isUnseen(id))) entry.audience = 'gm'
}
