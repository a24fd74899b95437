import type { Brush } from '@shared/contract/road'
import { cellAt, centreOf, distance, ray } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import type { Points } from '@shared/map/scene'
import { gridOf, isOnMap, TERRAINS } from '@shared/road/hexes'
import { capitalised } from '@shared/words'
import { TERRAIN_LOOKS } from '@shared/road/looks'
import type { OverlandView } from '@shared/road/views'
import { send } from '../../api/bridge'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import { freehand } from '../../canvas/input/gestures'
import { fillCells } from '../../canvas/paint/terrain'

export interface Tool {
  id: 'route' | 'paint' | 'place' | 'reveal' | 'move'
  label: string
  icon: string
  hint: string
  brushes: { id: Brush; label: string; icon: string }[]
  firstBrush?: Brush
}

export const PAINT: Tool = {
  id: 'paint',
  label: 'Paint',
  icon: 'paint-brush',
  hint: 'Drag across the hexes. Press 2 for the next brush.',
  firstBrush: 'forest',
  brushes: [
    ...TERRAINS.map((id) => ({ id, label: capitalised(id), icon: TERRAIN_LOOKS[id].icon })),
    { id: 'road', label: 'Road', icon: 'stone-path' },
    { id: 'river', label: 'River', icon: 'river' },
    { id: 'erase', label: 'Erase roads and rivers', icon: 'broom' },
  ],
}

export const TOOLS: [Tool, ...Tool[]] = [
  {
    id: 'route',
    label: 'Route',
    icon: 'path-distance',
    hint: 'Click a destination. Shift-click to go on from there.',
    brushes: [],
  },
  PAINT,
  {
    id: 'place',
    label: 'Places',
    icon: 'village',
    hint: 'Click a hex to add a place, or to edit the one there.',
    brushes: [],
  },
  {
    id: 'reveal',
    label: 'Reveal',
    icon: 'semi-closed-eye',
    hint: 'The players see only the clear hexes.',
    firstBrush: 'reveal',
    brushes: [
      { id: 'reveal', label: 'Reveal hexes', icon: 'semi-closed-eye' },
      { id: 'hide', label: 'Hide hexes', icon: 'sight-disabled' },
    ],
  },
  {
    id: 'move',
    label: 'Move',
    icon: 'hiking',
    hint: 'Click to put them there. No time passes.',
    brushes: [],
  },
]

/** The hexes that a line of points passes through, with any that a quick hand skipped. */
function hexesAlong(grid: Grid, points: Points): Cell[] {
  const cells = points.map((point) => cellAt(grid, point))
  return cells.flatMap((cell, index) => {
    const last = cells[index - 1]
    return last ? ray(grid, last, cell, distance(grid, last, cell)) : cell
  })
}

export function brushStroke(
  { id, map }: OverlandView,
  brush: Brush,
  first: Pointer,
  ink: string,
): Gesture | undefined {
  const grid = gridOf(map)
  if (!isOnMap(map, cellAt(grid, first.at))) return undefined
  return freehand(first, {
    snap: ({ at }) => centreOf(grid, cellAt(grid, at)),
    paint: (pen, points) => fillCells(pen, grid, hexesAlong(grid, points), `${ink}66`),
    finish: (points) =>
      send('overland.paint', { overland: id, brush, cells: hexesAlong(grid, points) }),
  })
}
