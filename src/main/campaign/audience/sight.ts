import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { isAt } from '@main/rules/core/location'
import { areWalledApart } from '@main/rules/core/movement'
import { party } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import type { Region } from '@shared/geometry/region'
import type { CampaignTable } from '../core/campaign-table'
import { revealedOf } from '../map/fog'
import { sceneInUse } from '../map/records'
import { inSightOf } from '../map/sight'
import { pieceOf, standsIn } from '../map/tokens'
import type { Piece, Site } from '../map/tokens'

/** Whom the players can see, as the campaign stands. Fog and sight are worked out only if need be. */
export class PlayersSight {
  private readonly site: Site | undefined
  private revealed?: Region | null
  private inSight?: Region | null

  constructor(readonly table: CampaignTable) {
    const scene = sceneInUse(table)
    this.site = scene && { records: table.records, table, scene }
  }

  pieceOf({ id }: Character): Piece | undefined {
    return this.site && pieceOf(this.site, id)
  }

  isHiding(who: Character): boolean {
    return sideOf(who) !== 'party' && this.pieceOf(who)?.token.isHidden === true
  }

  /** Their token would be on the display, if they had been met. */
  isInView(who: Character): boolean {
    const { site } = this
    const piece = this.pieceOf(who)
    if (!site || !piece) return isAt(who, this.table.here)
    const covers = (region: Region | null): boolean =>
      !region || standsIn(region, site.scene.grid, piece)
    return (
      !piece.token.isHidden &&
      covers((this.revealed ??= revealedOf(site.records, site.scene))) &&
      covers((this.inSight ??= inSightOf(site)))
    )
  }

  /** No wall stands between them and one of the party. */
  isFaceToFace({ id }: Character): boolean {
    const { board } = this.table
    return party(this.table).some((who) => this.pieceOf(who) && !areWalledApart(board, who.id, id))
  }

  sees(who: Character): boolean {
    return sideOf(who) === 'party' || (isKnown(who) && this.isInView(who))
  }
}
