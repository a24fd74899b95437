/** A game's own way of rolling up an overland. The campaign lays it out. */
import type { Cell } from '@shared/geometry/grid'
import type { Terrain } from '@shared/road/hexes'
import type { Overland, Place } from '@shared/road/overland'
import type { Procedure } from './procedure'

export const MAKE_LAND = 'make-land'

export type MadePlace = Omit<Place, 'id' | 'overlandId'>

export interface MadeLand {
  map: Overland
  /** Later ones are painted over earlier ones. */
  ground: { terrain: Terrain; cells: Cell[] }[]
  roads: Cell[][]
  rivers: Cell[][]
  places: MadePlace[]
  /** Where play begins. */
  start: Cell
  /** What is where, for the GM's log. */
  summary: string
}

export interface LandMaker {
  /** "Make a region". */
  label: string
  /** What the land is called unless the GM names it. */
  noun: string
  /** `taken` are the names of the campaign's places, which a link could not tell from new ones. */
  make(taken: string[]): Procedure<MadeLand>
}
