import type { Brush } from '@shared/contract/road'
import { distance, ray, sameCell } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import { TERRAINS } from '@shared/road/hexes'
import { capitalised } from '@shared/words'
import { TERRAIN_LOOKS } from '@shared/road/looks'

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

/** A stroke carried on to a hex, with any that a quick hand skipped. */
export function strokeTo(grid: Grid, stroke: Cell[], cell: Cell): Cell[] {
  const last = stroke.at(-1)
  if (!last) return [cell]
  return sameCell(last, cell)
    ? stroke
    : [...stroke, ...ray(grid, last, cell, distance(grid, last, cell))]
}
