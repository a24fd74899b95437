/** The log must not give away what the map hides. */
import { sideOf } from '@shared/characters'
import type { CampaignTable } from '../core/campaign-table'
import { revealedOf } from './fog'
import { sceneInUse } from './records'
import { pieceOf, standsIn } from './tokens'
import type { Piece } from './tokens'

/**
 * A line is for the GM alone if it names a hidden foe, or nobody but foes under fog. What a foe
 * in the fog does to one of the party is known to them.
 */
export function keepUnseenOutOfLog(table: CampaignTable): void {
  const open = table.entries.filter(({ audience, who }) => audience !== 'gm' && who.length > 0)
  const scene = open.length > 0 && sceneInUse(table.records)
  if (!scene) return
  const isOther = (piece?: Piece): piece is Piece => !!piece && sideOf(piece.character) !== 'party'
  const isHidden = (piece?: Piece): boolean => isOther(piece) && piece.token.isHidden
  const isFogged = (piece?: Piece): boolean => {
    const revealed = isOther(piece) && revealedOf(table.records, scene)
    return !!revealed && !standsIn(revealed, scene.grid, piece)
  }
  for (const entry of open) {
    const pieces = entry.who.map(({ id }) => pieceOf({ records: table.records, table, scene }, id))
    if (pieces.some(isHidden) || pieces.every(isFogged)) entry.audience = 'gm'
  }
}
