import { cellKey, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Terrain } from '@shared/road/hexes'
import type { MadeLand, MadePlace } from '../../core/made-land'
import { within } from './pentagram'

type Described = Pick<MadePlace, 'name' | 'icon'> & Partial<MadePlace>

const QUALIFIERS = ['Upper', 'Nether', 'Little', 'Great', 'Old', 'New', 'Far', 'High', 'Low']

/** A region while it is being drawn. */
export class Sketch {
  readonly ground: MadeLand['ground'] = []
  readonly roads: Cell[][] = []
  readonly rivers: Cell[][] = []
  readonly places: MadePlace[] = []
  private readonly terrains = new Map<string, Terrain>()
  private readonly names: Set<string>

  constructor(taken: string[]) {
    this.names = new Set(taken)
  }

  terrainAt(cell: Cell): Terrain | undefined {
    return this.terrains.get(cellKey(cell))
  }

  paint(terrain: Terrain, cells: Cell[]): void {
    this.ground.push({ terrain, cells })
    for (const cell of cells) this.terrains.set(cellKey(cell), terrain)
  }

  /** Only over what is still forest. */
  shade(terrain: Terrain, cells: Cell[]): void {
    this.paint(
      terrain,
      cells.filter((cell) => !this.terrainAt(cell)),
    )
  }

  placeAt(cell: Cell): MadePlace | undefined {
    return this.places.find((place) => sameCell(place.cell, cell))
  }

  /** In the nearest dry hex that is free, under a name that no other place has. */
  add(near: Cell, described: Described): MadePlace {
    const isFree = (cell: Cell): boolean => !this.placeAt(cell) && this.terrainAt(cell) !== 'water'
    const cell = isFree(near) ? near : (within(near, 4).find(isFree) ?? near)
    const blank = { notes: '', lodging: 'roof', region: '', isSecret: false } as const
    const place = { ...blank, ...described, name: this.unique(described.name), cell }
    this.places.push(place)
    return place
  }

  private unique(wanted: string): string {
    let name = wanted
    for (let tried = 0; this.names.has(name); tried++)
      name = tried < QUALIFIERS.length ? `${QUALIFIERS[tried]} ${wanted}` : `${wanted} ${tried}`
    this.names.add(name)
    return name
  }
}
