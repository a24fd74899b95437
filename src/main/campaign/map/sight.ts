/** What the party can see. Each step of it is remembered, so a move works out one view afresh. */
import type { Character } from '@main/rules/core/character'
import { party } from '@main/rules/core/table'
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { brushed, union, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { CampaignTable } from '../core/campaign-table'
import { remembering } from '../core/remembering'
import { revealedOf, setFog } from './fog'
import { glowsOn } from './light'
import { sceneInUse } from './records'
import { sightlinesOf } from './sightlines'
import { eyeOf, isStirred, pieceOf, placeToken } from './tokens'
import type { Site } from './tokens'

/** In the dark a figure still makes out the cells beside it. */
const GROPING_CELLS = 1.5

/** Without sight, a passage that is walked is revealed this far to either side. */
const PASSAGE_CELLS = 0.75

/** A long walk is looked about from only so many places. */
const MOST_GLANCES = 20

const litBy = remembering(2, (...regions: Region[]) => union(regions))

/** What the party's tokens see now. Null if the scene does not use line of sight. */
export function inSightOf(site: Site, watchers?: Character[]): Region | null {
  const { table, scene } = site
  if (!scene.hasFog || !scene.usesSight) return null
  const lines = sightlinesOf(site)
  const eyes = (watchers ?? party(table))
    .flatMap(({ id }) => pieceOf(site, id) ?? [])
    .map((piece) => ({ ...eyeOf(scene.grid, piece), size: piece.size }))
  const lit = scene.isDark
    ? litBy(
        ...eyes.map(({ x, y, size }) => lines.within(x, y, GROPING_CELLS + (size - 1) / 2)),
        ...glowsOn(site).map(({ over }) => over),
      )
    : null
  return lines.seen(lit, ...eyes.map(({ x, y }) => lines.from(x, y)))
}

const unfogged = remembering(2, within)

/** Where the players can see who stands. Fog that the GM has put back outranks sight. */
export function seenOf(site: Site): Region | null {
  const [revealed, inSight] = [revealedOf(site.records, site.scene), inSightOf(site)]
  return revealed && inSight ? unfogged(inSight, revealed) : revealed
}

/** Lifts the fog from a way that someone is about to walk. Their token is left where it was. */
export function revealAlong(site: Site, walker: Character, way: Cell[]): void {
  const { records, scene } = site
  const start = pieceOf(site, walker.id)?.cell
  if (!scene.hasFog || !start) return
  const stride = Math.ceil(way.length / MOST_GLANCES)
  const glances = (scene.usesSight ? way : [])
    .filter((_, step) => step % stride === 0)
    .map((cell) => (placeToken(site, walker.id, cell), inSightOf(site, [walker]) ?? {}))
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
