/** A scene as the GM sees it. */
import { isKnown } from '@main/rules/core/audience'
import type { Gauge } from '@shared/blocks'
import type { TokensView, TokenView } from '@shared/contract/map'
import type { Drawing } from '@shared/map/drawing'
import { stoppedBy } from '@shared/map/marks'
import { blocksSight, boundsOf } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { numeral } from '@shared/words'
import { partyColours } from '../characters/colours'
import { likeness } from '../characters/views'
import { isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import { fighterView } from '../fights/view'
import { revealedOf } from './fog'
import { lightOf } from './light'
import { marks } from './records'
import { siteOf } from './scenes'
import { inSightOf, seenOf } from './sight'
import { terrainOf } from './terrain'
import { locationOfSite, pieceOf, piecesOn, standsIn } from './tokens'
import type { Piece, Site } from './tokens'
import { wallsOf } from './walls'

function partLeft({ value, max, fillsUp }: Gauge): number {
  const part = Math.max(0, Math.min(1, value / max))
  return fillsUp ? 1 - part : part
}

export function figuresOn(
  site: Site<CampaignTable>,
  isShown: (piece: Piece) => boolean = () => true,
): TokenView[] {
  const { table } = site
  // One read for them all, instead of one for each token.
  table.charactersAt(locationOfSite(site))
  const { ruleset } = table
  const tracker = table.fight && ruleset.flow.tracker(table)
  const colours = partyColours(table)
  const badges = new Map(tracker?.fighters.map(({ id, badge }) => [id, badge]))
  return piecesOn(site)
    .filter(isShown)
    .map((piece) => {
      const { token, character, cell, size } = piece
      const { id, name, icon, side, isDown, conditions, gauges } = fighterView(table, character)
      const shown = gauges.filter(({ max }) => max > 0).slice(0, 2)
      const numbers = shown.map(({ label, value, max }) => `${label} ${numeral(value)} of ${max}`)
      return {
        id,
        name,
        icon,
        portrait: character.portrait,
        side,
        colour: colours.get(id),
        cell,
        size,
        isDown,
        isHidden: token.isHidden,
        isUnmet: !isKnown(character),
        conditions: [...new Set(conditions)],
        gauges: shown.map(partLeft),
        badge: badges.get(id),
        ring: tracker?.acting === id ? 'acting' : undefined,
        light: token.light,
        hasLight: lightOf(site, piece) > 0,
        summary: [...numbers, ...new Set(conditions)].join(', '),
      }
    })
}

export function tokensView(table: CampaignTable, sceneId: string): TokensView {
  const site = siteOf(table, sceneId)
  const seen = seenOf(site)
  const tokens = figuresOn(site).map((figure) => ({
    ...figure,
    isOutOfSight: seen !== null && !standsIn(seen, site.scene.grid, figure),
  }))
  const absent = table
    .charactersAt(locationOfSite(site))
    .filter((who) => isInPlay(who) && !pieceOf(site, who.id))
  return { sceneId, tokens, absent: absent.map(likeness) }
}

/** All of a scene that stays put when a token moves, and the fog. */
export type Ground = Omit<Drawing, 'audience' | 'figures' | 'inSight' | 'walls'> & { walls: Wall[] }

export function gmGround({ records, scene }: Site): Ground {
  const { id, grid, showsGrid, showsWalls, picture, ground } = scene
  const walls = wallsOf(records, id)
  const barriers = walls.filter(blocksSight)
  return {
    bounds: boundsOf(scene),
    grid,
    showsGrid,
    showsWalls,
    picture,
    ground,
    terrain: terrainOf(records, id),
    walls,
    marks: records.allWith(marks, 'sceneId', id).map((mark) => stoppedBy(barriers, mark)),
    revealed: revealedOf(records, scene),
  }
}

/** The whole scene, secrets and all. */
export function gmDrawing(table: CampaignTable, sceneId: string): Drawing {
  const site = siteOf(table, sceneId)
  const figures = figuresOn(site)
  return { ...gmGround(site), audience: 'gm', figures, inSight: inSightOf(site) }
}
