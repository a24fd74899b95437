/** The main thing on the player display, built from what has been revealed. */
import { isKnown } from '@main/rules/core/audience'
import type { Extent } from '@shared/display/framing'
import type { Showing } from '@shared/display/settings'
import type { Stage } from '@shared/display/view'
import { cellFromKey, middleOfFigure, outlineOf } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { boxAround, overlapOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, regionOf, union } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { withoutSecrets } from '@shared/markdown/secrets'
import { publicHandout } from '@shared/print/handouts'
import type { Figure } from '@shared/map/drawing'
import { boxOfPicture } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import { gridOf } from '@shared/road/hexes'
import { anyone } from '../characters/bestiary'
import { publicOverland } from './overland'
import { publicParty } from './party'
import { inPublicWords, publicWords } from './words'
import type { CampaignTable } from '../core/campaign-table'
import { title } from '../core/records'
import { remembering } from '../core/remembering'
import { publicDrawing } from './battlemap'
import { publicLighting } from './lighting'
import { siteOf } from '../map/scenes'
import { handouts } from '../paper/handouts'
import { roadState } from '../road/records'
import { landOf } from '../road/road-of'

/** How far the players have got with a map that they uncover bit by bit. */
export interface Exploration {
  /** It differs for another map, and for the same one at another size. */
  key: string
  known: Box
  /** Round all that they may come to know. */
  whole: Box
  party: Point[]
  /** What is revealed, where the GM lifts the fog by hand. */
  uncovered: Region | null
}

export interface Staging {
  stage: Stage
  figures?: Figure[]
  /** For what is drawn on a canvas. */
  extent?: Extent
  exploration?: Exploration
}

const MARGIN_CELLS = 1
/** The overland has no edge, so this much is left clear to explore into. */
const FRONTIER_HEXES = 2
/** A picture shown for its own sake is laid on a map this many cells long, and fitted. */
const PICTURE_CELLS = 100

const boxOfRevealed = remembering(1, boxOfRegion)

function sceneStaging(table: CampaignTable, id: string): Staging {
  const { figures, ...ground } = publicDrawing(table, id)
  const { bounds, grid, revealed, inSight } = ground
  const lighting = publicLighting(siteOf(table, id))
  const staging = { stage: { kind: 'scene', id, ...ground, lighting } as const, figures }
  const box = revealed && boxOfRevealed(revealed)
  if (!box) return { ...staging, extent: { grid, known: bounds } }
  const known = overlapOf(bounds, widened(box, MARGIN_CELLS))
  const party = figures
    .filter(({ side }) => side === 'party')
    .map((each) => middleOfFigure(grid, each))
  const key = JSON.stringify([id, bounds])
  const whole = widened(bounds, MARGIN_CELLS / 2)
  const exploration = { key, known, whole, party, uncovered: inSight ? null : revealed }
  return { ...staging, extent: { grid, known }, exploration }
}

function overlandStaging(table: CampaignTable): Staging {
  const land = publicOverland(table) ?? refuse('There is no overland map.')
  const picture = landOf(table.records)?.map.picture ?? null
  const grid = gridOf(land.map)
  const explored = Object.keys(land.hexes).map(cellFromKey)
  const revealed = picture && union(explored.map((cell) => regionOf(outlineOf(grid, cell))))
  const party = land.groups.map(({ at }) => centreOf(grid, at))
  const spots = [...explored.map((cell) => centreOf(grid, cell)), ...party]
  const known = widened(boxAround(spots.length > 0 ? spots : [{ x: 0, y: 0 }]), 1.5 * MARGIN_CELLS)
  const key = String(table.records.the(roadState).overlandId)
  const whole = widened(known, FRONTIER_HEXES)
  return {
    stage: { kind: 'overland', land, picture, revealed },
    extent: { grid, known },
    exploration: { key, known, whole, party, uncovered: null },
  }
}

function pictureStaging({ store }: CampaignTable, hash: string): Staging {
  const { width, height } = store.pictures.info(hash) ?? refuse('That picture is no longer here.')
  const pixelsPerCell = Math.max(width, height) / PICTURE_CELLS
  const picture = { hash, width, height, x: 0, y: 0, pixelsPerCell }
  return {
    stage: { kind: 'picture', picture, revealed: null },
    extent: { grid: { shape: 'none', diagonals: 'true' }, known: boxOfPicture(picture) },
  }
}

function portraitStaging(table: CampaignTable, id: string): Staging {
  const who = anyone(table, id)
  const hash = who.portrait ?? refuse(`${who.name} has no portrait.`)
  return { stage: { kind: 'portrait', hash, name: isKnown(who) ? publicWords(who.name) : '' } }
}

export function stagingOf(table: CampaignTable, showing: Showing): Staging {
  const { records } = table
  switch (showing.kind) {
    case 'scene':
      return sceneStaging(table, showing.id)
    case 'overland':
      return overlandStaging(table)
    case 'picture':
      return pictureStaging(table, showing.hash)
    case 'party':
      return { stage: { kind: 'party', members: publicParty(table) } }
    case 'portrait':
      return portraitStaging(table, showing.id)
    case 'handout':
      return {
        stage: { kind: 'handout', handout: publicHandout(records.get(handouts, showing.id)) },
      }
    case 'words':
      return { stage: { kind: 'words', text: withoutSecrets(showing.text) } }
    case 'title':
      return {
        stage: inPublicWords({ ...showing, heading: showing.heading || records.the(title).name }),
      }
  }
}
