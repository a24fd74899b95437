import { cellKey, neighbours, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { gridOf, isOnMap } from '@shared/road/hexes'
import type { Hex, Overland, Place } from '@shared/road/overland'
import { capitalised } from '@shared/words'
import type { Ground } from '../travel'

/** Where painted hexes are kept. */
export interface HexSource {
  find(cell: Cell): Hex | undefined
  put(cell: Cell, hex: Hex): void
}

export const ROADS = 'Roads'

/** "The Gullet" is "the Gullet" in the middle of a sentence. */
export const placeName = ({ name }: Place): string =>
  name.replace(/^(The|An?) /, (article) => article.toLowerCase())

/** The overland map, as the rules see it. */
export class Land {
  constructor(
    readonly map: Overland,
    readonly places: Place[],
    private readonly hexes: HexSource,
  ) {}

  get unpainted(): Hex {
    return { terrain: this.map.terrain, road: 0, river: 0, isRevealed: false }
  }

  hexAt(cell: Cell): Hex {
    return this.hexes.find(cell) ?? this.unpainted
  }

  change(cell: Cell, changes: Partial<Hex>): void {
    this.hexes.put(cell, { ...this.hexAt(cell), ...changes })
  }

  /** The same land, for a forecast to cross without revealing it. */
  untouchable(): Land {
    return new Land(this.map, this.places, { find: this.hexes.find, put: () => undefined })
  }

  around(cell: Cell): Cell[] {
    return neighbours(gridOf(this.map), cell)
  }

  /** Where someone stands, and the hexes round it. */
  seenFrom(cell: Cell): Cell[] {
    return [cell, ...this.around(cell)].filter(
      (each) => isOnMap(this.map, each) && !this.hexAt(each).isVeiled,
    )
  }

  /** The bit of the side that one hex shares with another, or 0 if they do not touch. */
  sideTo(from: Cell, to: Cell): number {
    const side = this.around(from).map(cellKey).indexOf(cellKey(to))
    return side < 0 ? 0 : 1 << side
  }

  groundOf(from: Cell, to: Cell): Ground {
    const { terrain, road } = this.hexAt(to)
    return { terrain, isRoad: road !== 0 && (road & this.sideTo(to, from)) !== 0 }
  }

  placeAt(cell: Cell): Place | undefined {
    return this.places.find((place) => sameCell(place.cell, cell))
  }

  regionAt(cell: Cell): string {
    const { road, terrain } = this.hexAt(cell)
    return this.placeAt(cell)?.region || (road === 0 ? capitalised(terrain) : ROADS)
  }
}
