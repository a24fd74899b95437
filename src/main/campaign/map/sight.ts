import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import { centreOf } from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { circleAround, cornersOf } from '@shared/geometry/plane'
import { brushed, coverage, regionOf, spread, union, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { sightFrom } from '@shared/geometry/sight'
import { blocksSight, boundsOf } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { setFog } from './fog'
import { marks, sceneInUse } from './records'
import { eyeOf, isStirred, pieceOf, piecesOn, placeToken } from './tokens'
import type { Piece, Site } from './tokens'
import { torchlightOf } from './torches'
import { Barriers } from './walls'

/** In the dark a figure still makes out the cells beside it. */
const GROPING_CELLS = 1.5

/** Without sight, a passage that is walked is revealed this far to either side. */
const PASSAGE_CELLS = 0.75

/** A long walk is looked about from only so many places. */
const MOST_GLANCES = 20

export const lightOf = ({ table }: Site, { token, character }: Piece): number =>
  Math.max(token.light, torchlightOf(table, character.id))

/** What the party's tokens see now. Null if the scene does not use line of sight. */
export function inSightOf(site: Site, onlyBy?: Character): Region | null {
  const { records, scene } = site
  if (!scene.hasFog || !scene.usesSight) return null
  const bounds = boundsOf(scene)
  const walls = new Barriers(records, scene.id, blocksSight)
  const pieces = piecesOn(site).map((piece) => ({ ...piece, eye: eyeOf(scene.grid, piece) }))
  const party = pieces.filter(({ character }) =>
    onlyBy ? character === onlyBy : sideOf(character) === 'party',
  )

  const farthest = Math.max(bounds.width, bounds.height)
  const views = party.map(({ eye }) => regionOf(sightFrom(eye, walls, farthest)))
  const inView = within(union(views), regionOf(cornersOf(bounds)))

  const litFrom = (at: Point, radius: number): Region => {
    const box = { x: at.x - radius, y: at.y - radius, width: 2 * radius, height: 2 * radius }
    if (radius === 0 || coverage(inView, box) === 'none') return {}
    return within(regionOf(sightFrom(at, walls, radius)), regionOf(circleAround(at, radius)))
  }
  const lit = (): Region =>
    union([
      ...party.map(({ eye, size }) => litFrom(eye, GROPING_CELLS + (size - 1) / 2)),
      ...pieces.map((piece) => litFrom(piece.eye, piece.token.isHidden ? 0 : lightOf(site, piece))),
      ...records
        .allWith(marks, 'sceneId', scene.id)
        .filter(({ kind }) => kind === 'light')
        .map(({ points: [at], radius }) => litFrom(at, radius)),
    ])
  // A little further, to show the face of a wall.
  return spread(scene.isDark ? within(inView, lit()) : inView, 2)
}

/** Lifts the fog from a way that someone is about to walk. Their token is left where it was. */
export function revealAlong(site: Site, walker: Character, way: Cell[]): void {
  const { records, scene } = site
  const start = pieceOf(site, walker.id)?.cell
  if (!scene.hasFog || !start) return
  const stride = Math.ceil(way.length / MOST_GLANCES)
  const glances = (scene.usesSight ? way : [])
    .filter((_, step) => step % stride === 0)
    .map((cell) => (placeToken(site, walker.id, cell), inSightOf(site, walker) ?? {}))
  const points = way.map((cell) => centreOf(scene.grid, cell))
  setFog(records, scene, scene.usesSight ? union(glances) : brushed(points, PASSAGE_CELLS), true)
  placeToken(site, walker.id, start)
}

/** Whatever the party has come to see stays explored. */
export function rememberSight(table: CampaignTable): void {
  const scene = isStirred(table.records) && sceneInUse(table)
  const inSight = scene && inSightOf({ records: table.records, table, scene })
  if (scene && inSight) setFog(table.records, scene, inSight, true)
}
