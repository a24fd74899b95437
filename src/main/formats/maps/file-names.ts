/** What a map's file name says of its grid and its title, by the habits of map makers. */
import { LONGEST_NAME } from '@shared/characters'
import { MOST_CELLS_A_SIDE } from '@shared/map/scene'
import { capitalised } from '@shared/words'

interface Size {
  width: number
  height: number
}

const PAIR = /(?<!\d)(\d+)[ _]?[x×][ _]?(?=(\d+))/gi
const PER_CELL = /(?<![\dx×])(\d+(?:\.\d+)?)[ _-]?(?:ppi|dpi|ppg|px)(?![a-z])/gi
const HINTS = /[([]?\d+[ _]?[x×][ _]?\d+[)\]]?|[([]?\d+[ _-]?(?:ppi|dpi|ppg|px)[)\]]?/gi

const SMALLEST_CELL_PIXELS = 10
const LARGEST_CELL_PIXELS = 1024
const MOST_OUT_OF_SQUARE = 0.03
const USUAL_CELL_PIXELS = [70, 100, 140, 72, 128, 150, 200, 256, 300, 50, 64]
const USUAL_CELLS_ACROSS = 30

const isSane = (pixels: number, { width, height }: Size): boolean =>
  pixels >= SMALLEST_CELL_PIXELS &&
  pixels <= Math.min(LARGEST_CELL_PIXELS, width, height) &&
  Math.max(width, height) / pixels <= MOST_CELLS_A_SIDE

/** Cell sizes that a name suggests, best first: columns by rows either way round, then ppi. */
function hinted(name: string, size: Size): number[] {
  const pairs = [...name.matchAll(PAIR)].map(([, a, b]) => [Number(a), Number(b)] as const)
  const fromPairs = [...pairs, ...pairs.map(([a, b]) => [b, a] as const)]
    .filter(([columns, rows]) => {
      const squareness = size.width / columns / (size.height / rows)
      return Math.abs(squareness - 1) <= MOST_OUT_OF_SQUARE
    })
    .map(([columns]) => size.width / columns)
  const fromDensity = [...name.matchAll(PER_CELL)].map(([, pixels]) => Number(pixels))
  return [...fromPairs, ...fromDensity].filter((pixels) => isSane(pixels, size))
}

export function guessGrid(
  path: string,
  size: Size,
): { pixelsPerCell: number; isFromName: boolean } {
  const fileThenFolder = path.normalize('NFKC').split(/[\\/]/).slice(-2).reverse()
  const [named] = fileThenFolder.flatMap((name) => hinted(name, size))
  if (named) return { pixelsPerCell: named, isFromName: true }
  const usual = USUAL_CELL_PIXELS.find(
    (pixels) => size.width % pixels === 0 && size.height % pixels === 0,
  )
  const pixelsPerCell = usual ?? Math.max(size.width, size.height) / USUAL_CELLS_ACROSS
  return { pixelsPerCell, isFromName: false }
}

/** "Old mill" from "maps/old_mill_30x20.png". */
export function sceneName(path: string): string {
  const stem = path.replace(/.*[\\/]/s, '').replace(/\.[^.]*$/, '')
  const words = stem.replace(HINTS, ' ').replace(/[\s_-]+/g, ' ')
  return capitalised(words.trim().slice(0, LONGEST_NAME - 2)) || 'Map'
}
