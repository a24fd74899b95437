/** Furniture, seen from above. Each is drawn in a square of 100. */
import type { Point } from '@shared/geometry/grid'
import type { Prop, PropId } from '@shared/map/props'
import type { Viewport } from '../camera'
import { stamp } from './pen'
import type { Pen } from './pen'

const WOOD = '#b58750'
const DARK_WOOD = '#85592f'
const STONE = '#b9b3a5'
const DARK_STONE = '#8b867a'
const CLOTH = '#b0463a'
const BRASS = '#f2c468'
const LINEN = '#efe8d6'
export const PROP_LINE = '#241d14'

/** An SVG path, and what it is filled with. With no fill it is only a line. */
type Piece = [path: string, fill?: string]

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`

const disc = (radius: number, x = 50, y = 50): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

const STEP_SHADES = ['#56524a', '#706b60', '#8b867a', '#a6a092', '#c2bcae']

export const PROP_PIECES: Record<PropId, Piece[]> = {
  stairs: STEP_SHADES.map((shade, step) => [
    box(22 - 4 * step, 5 + 18 * step, 56 + 8 * step, 18),
    shade,
  ]),
  spiral: [
    [disc(45), STONE],
    ['M50 50V5A45 45 0 0 0 18 18z', '#56524a'],
    ['M50 5v90M5 50h90M18 18l64 64M82 18L18 82'],
    [disc(9), DARK_STONE],
  ],
  trapdoor: [
    [box(14, 14, 72, 72), DARK_WOOD],
    ['M32 14v72M50 14v72M68 14v72'],
    [box(14, 24, 72, 8), DARK_STONE],
    [disc(8, 50, 68), BRASS],
  ],
  chest: [
    [box(14, 28, 72, 44), DARK_WOOD],
    [box(25, 28, 9, 44) + box(66, 28, 9, 44), STONE],
    [box(44, 60, 12, 17), BRASS],
  ],
  altar: [
    [box(5, 22, 90, 56), DARK_STONE],
    [box(12, 29, 76, 42), STONE],
    [box(38, 22, 24, 56), CLOTH],
    [disc(6, 24) + disc(6, 76), BRASS],
  ],
  coffin: [['M39 5h22l12 24l-11 66h-24l-11-66z', STONE], ['M50 20v46M39 34h22']],
  statue: [
    [disc(40), DARK_STONE],
    ['M20 54a30 15 0 1 0 60 0a30 15 0 1 0-60 0z', STONE],
    [disc(13, 50, 47), LINEN],
  ],
  pillar: [
    [box(14, 14, 72, 72), DARK_STONE],
    [disc(30), STONE],
  ],
  well: [
    [disc(42), STONE],
    ['M50 8v84M20 20l60 60M80 20L20 80'],
    [disc(27), '#2c5470'],
    [box(4, 45, 92, 10), DARK_WOOD],
  ],
  brazier: [
    [disc(32), '#56524a'],
    ['M50 24l7 17l18-3l-12 14l9 16l-18-5l-10 14l-3-17l-17-6l16-8z', '#f0a23c'],
  ],
  table: [[box(4, 22, 92, 56), WOOD], ['M4 41h92M4 59h92']],
  chair: [
    [box(29, 32, 42, 40), WOOD],
    [box(26, 23, 48, 11), DARK_WOOD],
  ],
  bed: [
    [box(22, 4, 56, 92), LINEN],
    [box(31, 11, 38, 16), '#fff'],
    [box(22, 34, 56, 62), '#55749a'],
  ],
  shelves: [
    [box(3, 5, 94, 32), DARK_WOOD],
    [box(10, 11, 11, 20) + box(47, 11, 11, 20), CLOTH],
    [box(21, 11, 12, 20) + box(78, 11, 12, 20), '#55749a'],
    [box(33, 11, 14, 20) + box(66, 11, 12, 20), LINEN],
  ],
  crate: [[box(16, 16, 68, 68), WOOD], [`${box(26, 26, 48, 48)}M26 26l48 48M74 26L26 74`]],
  barrel: [[disc(34), DARK_WOOD], [disc(25), WOOD], ['M41 27v46M59 27v46']],
}

/** Room for its corners, when it is turned halfway. */
const TURNING_ROOM = 1.5

export function paintProp(
  pen: Pen,
  { id, size, turns }: Prop,
  at: Point,
  viewport: Viewport,
): void {
  const key = `prop ${id} ${turns} ${size}`
  stamp(pen, viewport, { key, at, size: size * TURNING_ROOM }, (small) => {
    small.translate(0.5, 0.5)
    small.rotate((turns * Math.PI) / 4)
    small.scale(0.01 / TURNING_ROOM, 0.01 / TURNING_ROOM)
    small.translate(-50, -50)
    Object.assign(small, { strokeStyle: PROP_LINE, lineJoin: 'round' })
    small.lineWidth = 3.5 / Math.sqrt(size)
    for (const [path, colour] of PROP_PIECES[id]) {
      small.fillStyle = colour ?? 'transparent'
      small.fill(new Path2D(path))
      small.stroke(new Path2D(path))
    }
  })
}
