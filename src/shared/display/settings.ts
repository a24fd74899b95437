/** What the GM has chosen for the player display, and what the GM is told of it. */
import type { Grid } from '../geometry/grid'
import type { Box } from '../geometry/plane'
import type { Picture } from '../map/pictures'
import type { Ref } from '../ref'
import type { Framing } from './framing'

export type MapShowing = { kind: 'scene'; id: string } | { kind: 'overland' }

export type Showing =
  | MapShowing
  | { kind: 'handout'; id: string }
  | { kind: 'picture'; hash: string }
  | { kind: 'portrait'; id: string }
  | { kind: 'party' }
  /** With no heading, the campaign's name. */
  | { kind: 'title'; heading: string; line: string }
  /** Boxed text, as plain words with a line for each paragraph. */
  | { kind: 'words'; text: string }

export const isMap = (showing: Showing): showing is MapShowing =>
  showing.kind === 'scene' || showing.kind === 'overland'

/** The command bar's action. It changes nothing, and the window shows the record that it returns. */
export const SHOW = 'show'

/** The overland and the party are no records, but are named in the same way. */
export function showingOf({ kind, id }: Ref): Showing | undefined {
  if (kind === 'scene' || kind === 'handout') return { kind, id }
  if (kind === 'overland' || kind === 'party') return { kind }
  if (kind === 'picture') return { kind, hash: id }
  return kind === 'character' ? { kind: 'portrait', id } : undefined
}

export const mapIdOf = (map: MapShowing): string => (map.kind === 'scene' ? map.id : map.kind)

/** What may be laid over whatever is showing. */
export const EXTRAS = ['date', 'turns', 'party', 'supplies', 'rolls', 'panels', 'reach'] as const

export type Extra = (typeof EXTRAS)[number]

/** It is no part of the campaign, so that an Undo never changes the channel. */
export interface DisplaySettings {
  showing: Showing
  /** The map to go back to. */
  lastMap: MapShowing | null
  /** By `mapIdOf`. */
  framings: Record<string, Framing>
  extras: Extra[]
  isBlack: boolean
}

/** The least and the most that a screen may measure from corner to corner. */
export const DIAGONAL_INCHES = { least: 5, most: 300 }

export const CELL_INCHES = { inch: 1, '25 mm': 25 / 25.4 }

export type CellSize = keyof typeof CELL_INCHES

/** The part of a map that is on the display. */
export interface Frame extends Framing {
  mapId: string
  grid: Grid
  box: Box
}

export interface DisplayStatus extends Omit<DisplaySettings, 'framings'> {
  state: 'closed' | 'open' | 'unplugged'
  isFrozen: boolean
  /** Every screen but the GM's. */
  screens: { id: number; name: string }[]
  /** The one that the display fills, if any. */
  screenId: number | null
  /** Of the screen that the display is on, once it is measured. */
  diagonalInches: number | null
  cellSize: CellSize
  showsRuler: boolean
  frame: Frame | null
  /** Why the display is black. */
  trouble: string | null
  /** A picture that must be cut into tiles before it can be shown. */
  uncut: Picture | null
}
