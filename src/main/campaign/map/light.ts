/** Lamps and torches, and where their light falls. */
import { footprint } from '@shared/geometry/cells'
import type { Standing } from '@shared/geometry/cells'
import { contains } from '@shared/geometry/region'
import type { Glow } from '@shared/map/light'
import type { Mark } from '@shared/map/scene'
import { remembering } from '../core/remembering'
import { summary } from '../core/summary'
import { marks, tokens } from './records'
import { sightlinesOf } from './sightlines'
import type { Sightlines } from './sightlines'
import { eyeOf, pieceOf } from './tokens'
import type { Piece, Site } from './tokens'
import { torches, torchlightOf } from './torches'

const FLAME = '#ffb454'
const MOST_CARRIED = 64

/** How far the light that someone carries reaches, in cells. */
export const lightOf = ({ table }: Site, { token, character }: Piece): number =>
  Math.max(token.light, torchlightOf(table, character.id))

const lampsOf = summary(marks, 'sceneId', (all): Mark[] =>
  all.filter(({ kind, radius }) => kind === 'light' && radius > 0),
)

const lampGlows = remembering(2, (lines: Sightlines, lamps: Mark[]): Glow[] =>
  lamps.map(({ points: [at], radius, colour }) => {
    const over = lines.within(at.x, at.y, radius)
    return { at, radius, spent: 0, colour, isCarried: false, over }
  }),
)

const carriedGlow = remembering(
  MOST_CARRIED,
  (lines: Sightlines, x: number, y: number, radius: number): Glow => {
    const over = lines.within(x, y, radius)
    return { at: { x, y }, radius, spent: 0, colour: FLAME, isCarried: true, over }
  },
)

/** A hidden token's light is hidden with it. */
function bearersOn(site: Site): Piece[] {
  const { records, scene } = site
  const lit = records.all(torches).map(({ bearerId }) => bearerId)
  return records
    .allWith(tokens, 'sceneId', scene.id)
    .filter((token) => !token.isHidden && (token.light > 0 || lit.includes(token.characterId)))
    .flatMap(({ characterId }) => pieceOf(site, characterId) ?? [])
}

const allGlows = remembering(4, (lamps: Glow[], ...carried: Glow[]) => [...lamps, ...carried])

const NONE: Glow[] = []

/** Of every lamp, and of the lights of those bearers who count. */
export function glowsOn(site: Site, counts: (bearer: Piece) => boolean = () => true): Glow[] {
  const [lamps, bearers] = [lampsOf(site.records, site.scene.id), bearersOn(site).filter(counts)]
  if (lamps.length + bearers.length === 0) return NONE
  const lines = sightlinesOf(site)
  const carried = bearers.map((piece) => {
    const { x, y } = eyeOf(site.scene.grid, piece)
    return carriedGlow(lines, x, y, lightOf(site, piece))
  })
  return allGlows(lampGlows(lines, lamps), ...carried)
}

/** Whether light falls on any cell of a figure, as it does everywhere on a map that is not dark. */
export function isLit(site: Site, standing: Standing): boolean {
  const { grid, isDark } = site.scene
  if (!isDark) return true
  const spots = footprint(grid, standing).map((cell) => eyeOf(grid, { cell, size: 1 }))
  return glowsOn(site).some(({ over }) => spots.some((spot) => contains(over, spot)))
}
