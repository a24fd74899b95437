/** A scene as the GM sees it. */
import { isKnown } from '@main/rules/core/audience'
import type { Gauge } from '@shared/blocks'
import type { TokensView, TokenView } from '@shared/contract/map'
import type { Drawing } from '@shared/map/drawing'
import { stoppedBy } from '@shared/map/marks'
import { blocksSight, boundsOf } from '@shared/map/scene'
import { numeral } from '@shared/words'
import { partyColours } from '../characters/colours'
import { likeness } from '../characters/views'
import { isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import { fighterView } from '../fights/view'
import { revealedOf } from './fog'
import { marks } from './records'
import { siteOf } from './scenes'
import { inSightOf } from './sight'
import { terrainOf } from './terrain'
import { locationOfSite, pieceOf, piecesOn } from './tokens'
import { torchlightOf } from './torches'
import { wallsOf } from './walls'

function partLeft({ value, max, fillsUp }: Gauge): number {
  const part = Math.max(0, Math.min(1, value / max))
  return fillsUp ? 1 - part : part
}

export function tokensView(table: CampaignTable, sceneId: string): TokensView {
  const { ruleset } = table
  const site = siteOf(table, sceneId)
  const tracker = table.fight && ruleset.flow.tracker(table)
  const colours = partyColours(table)
  const badges = new Map(tracker?.fighters.map(({ id, badge }) => [id, badge]))
  const tokens = piecesOn(site).map(({ token, character, cell, size }): TokenView => {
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
      hasTorch: torchlightOf(table, id) > 0,
      summary: [...numbers, ...new Set(conditions)].join(', '),
    }
  })
  const absent = table
    .charactersAt(locationOfSite(site))
    .filter((who) => isInPlay(who) && !pieceOf(site, who.id))
  return { sceneId, tokens, absent: absent.map(likeness) }
}

/** The whole scene, secrets and all. */
export function gmDrawing(table: CampaignTable, sceneId: string): Drawing {
  const site = siteOf(table, sceneId)
  const { records, scene } = site
  const { grid, showsGrid, showsWalls, picture, ground } = scene
  const walls = wallsOf(records, sceneId)
  const barriers = walls.filter(blocksSight)
  return {
    audience: 'gm',
    bounds: boundsOf(scene),
    grid,
    showsGrid,
    showsWalls,
    picture,
    ground,
    terrain: terrainOf(records, sceneId),
    walls,
    marks: records.allWith(marks, 'sceneId', sceneId).map((mark) => stoppedBy(barriers, mark)),
    figures: tokensView(table, sceneId).tokens,
    revealed: revealedOf(records, scene),
    inSight: inSightOf(site),
  }
}
