/** Maps as a player would sketch them. They are SVG, since the command line has no canvas. */
import type { ExploredMap } from '@main/campaign/audience/explored'
import { cellFromKey, latticeOf, outlineOf } from '@shared/geometry/cells'
import { centreOf, neighbours } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { along, boxAround, middleOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
import { TERRAIN } from '@shared/map/terrain'
import { escapeHtml } from '@shared/markdown/escape'
import { gridOf } from '@shared/road/hexes'
import type { Terrain } from '@shared/road/hexes'
import { INKS, TERRAIN_LOOKS } from '@shared/road/looks'
import type { OverlandDrawing } from '@shared/road/views'

const INK = INKS.light
const PARCHMENT = '#eadfc2'
/** About as many letters fit across a map, so that they can be read on a phone. */
const LETTERS_ACROSS = 30

/** Drawn from the middle of a hex. */
const SIGNS: Partial<Record<Terrain, string>> = {
  forest: 'm-.24 .12l.11-.28l.11 .28zm.26 .06l.11-.28l.11 .28z',
  hills: 'm-.28 .1q.15-.3 .3 0m-.04-.1q.13-.2 .28 .1',
  mountains: 'm-.3 .16l.2-.38l.2 .38m-.08-.15l.1-.15l.18 .3',
  marsh: 'm-.2 .12h.4m-.2 0v-.24m-.07 .24l-.07-.17m.21 .17l.07-.17',
  farmland: 'm-.2-.1h.4m-.4 .1h.4m-.4 .1h.4',
  water: 'm-.24 0q.08-.1 .16 0t.16 0t.16 0',
}

const round = (length: number): number => Math.round(length * 1000) / 1000
const spot = ({ x, y }: Point): string => `${round(x)} ${round(y)}`
const through = (points: Point[]): string => `M${points.map(spot).join('L')}`

const filled = (paths: string[], colour: string, more = ''): string =>
  `<path d="${paths.join('')}" fill="${colour}" ${more}/>`

const stroked = (paths: string[], colour: string, width: number, more = ''): string =>
  paths.length > 0
    ? filled(paths, 'none', `stroke="${colour}" stroke-width="${width}" ${more}`)
    : ''

/** Set at a usual size and scaled down, since browsers will not lay out a letter under a pixel. */
const label = (at: Point, words: string, box: Box): string =>
  `<text transform="translate(${spot(at)}) scale(${round(box.width / LETTERS_ACROSS / 16)})" y="20">${escapeHtml(words)}</text>`

const svg = ({ x, y, width, height }: Box, title: string, parts: string[]): string =>
  `<svg class="map" role="img" aria-label="${title}" viewBox="${[x, y, width, height].map(round).join(' ')}">${parts.join('')}</svg>`

function overland({ map, hexes, places, groups }: OverlandDrawing, isPictured = false): string {
  const grid = gridOf(map)
  const land = Object.entries(hexes).map(([key, hex]) => {
    const cell = cellFromKey(key)
    return { ...hex, cell, middle: centreOf(grid, cell) }
  })
  const box = widened(boxAround(land.map(({ middle }) => middle)), 1.4)
  const ground = [...Map.groupBy(land, ({ terrain }) => terrain)].flatMap(([terrain, alike]) => {
    const [colour, ink] = TERRAIN_LOOKS[terrain].light
    const outlines = alike.map(({ cell }) => `${through(outlineOf(grid, cell))}z`)
    const sign = isPictured ? undefined : SIGNS[terrain]
    return [
      filled(outlines, isPictured ? PARCHMENT : colour, `stroke="${INK.edge}" stroke-width=".02"`),
      stroked(sign ? alike.map(({ middle }) => `M${spot(middle)}${sign}`) : [], ink, 0.035),
    ]
  })
  const ways = (kind: 'road' | 'river'): string[] =>
    land.flatMap(({ cell, middle: from, [kind]: sides }) =>
      neighbours(grid, cell)
        .filter((_, side) => sides & (1 << side))
        .map((beside) => through([from, along({ from, to: centreOf(grid, beside) }, 0.5)])),
    )
  const trails = groups.map(({ trail, at }) =>
    through([...trail, at].map((each) => centreOf(grid, each))),
  )
  const dot = (at: Point, colour: string, radius: number): string =>
    `<circle cx="${round(at.x)}" cy="${round(at.y)}" r="${radius}" fill="${colour}" stroke="${INK.halo}" stroke-width=".04"/>`
  return svg(box, 'The land, as far as it is known', [
    ...ground,
    stroked(ways('river'), INK.river, 0.085),
    stroked(ways('road'), INK.road, 0.06),
    stroked(trails, INK.route, 0.07, 'stroke-dasharray=".02 .14"'),
    ...groups.map(({ at }) => dot(centreOf(grid, at), INK.route, 0.22)),
    ...places.map(({ cell }) => dot(centreOf(grid, cell), INK.name, 0.13)),
    ...places.map(({ cell, name }) => label(centreOf(grid, cell), name, box)),
  ])
}

const squares = ({ x, y, width, height }: Box): string[] => [
  ...Array.from(
    { length: Math.ceil(width) },
    (_, column) => `M${Math.ceil(x) + column} ${y}v${height}`,
  ),
  ...Array.from({ length: Math.ceil(height) }, (_, row) => `M${x} ${Math.ceil(y) + row}h${width}`),
]

function site(
  { revealed, bounds, grid, terrain, walls, marks }: Drawing,
  index: number,
  names: ExploredMap['names'] = [],
): string {
  const box = widened((revealed && boxOfRegion(revealed)) ?? bounds, 1)
  const dot = 1 / DOTS_PER_CELL
  const floor = rowsOf(revealed ?? {}).flatMap(([row, edges]) =>
    runsOf(edges).map(
      ([start, end]) => `M${start * dot} ${row * dot}H${end * dot}v${dot}H${start * dot}z`,
    ),
  )
  const ground = [...Map.groupBy(Object.entries(terrain), ([, kind]) => kind)].map(
    ([kind, cells]) =>
      filled(
        cells.map(([key]) => `${through(outlineOf(latticeOf(grid), cellFromKey(key)))}z`),
        TERRAIN[kind].colour ?? 'none',
        'opacity=".4"',
      ),
  )
  const lines = (isMasonry: boolean): string[] =>
    walls
      .filter(({ kind }) => (kind === 'wall') === isMasonry)
      .map(({ from, to }) => through([from, to]))
  return svg(box, 'A place, as far as it is explored', [
    // Laid under the floor, this leaves a line round all that is explored.
    stroked([floor.join('')], INK.road, 0.2),
    `<clipPath id="floor-${index}"><path d="${floor.join('')}"/></clipPath><g clip-path="url(#floor-${index})">`,
    filled([`M${spot(box)}h${box.width}v${box.height}h-${box.width}z`], PARCHMENT),
    ...ground,
    stroked(grid.shape === 'square' ? squares(box) : [], INK.edge, 0.03),
    '</g>',
    stroked(lines(true), INK.name, 0.16),
    stroked(lines(false), INK.road, 0.3),
    ...marks
      .filter(({ text }) => text !== '')
      .map(({ points, text }) => label(middleOf(boxAround(points)), text, box)),
    ...names.map(({ at, name }) => label(at, name, box)),
  ])
}

export const sketchOf = (map: ExploredMap, index: number): string =>
  map.kind === 'overland'
    ? overland(map.drawing, map.isPictured)
    : site(map.drawing, index, map.names)
