/** Where each token's name goes. A name may lose words to fit, but is never cut within one. */
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import type { Box } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import { numberIn, shortened, shortNameOf } from './labels'
import { aboveOrBelow, boxAt, Layout, offCentre, squareAt } from './layout'
import type { Size } from './layout'

const MOST_LETTERS = 22
/** How many lines farther out a name may go, with a thread to its token. */
const FARTHER = [1, 2, 3]

/** The type, in cells. */
export interface Type {
  line: number
  widthOf(text: string): number
}

export interface PlacedName {
  figure: Figure
  at: Point
  /** The name, and beneath it any condition. */
  lines: string[]
  box: Box
  /** It is not next to its token. */
  isFar?: boolean
}

/** From the fullest to the shortest. A star stands for a condition that there is no room for. */
function formsOf({ name, isDown, isHidden, conditions }: Figure, isFlanked: boolean): string[][] {
  // A long name would run on beneath a neighbour, and be taken for theirs.
  const wanted = isFlanked ? [shortNameOf(name)] : [name, shortNameOf(name)]
  const names = [...new Set(wanted.map((it) => shortened(it, MOST_LETTERS)))]
  const [state, ...more] = isDown ? [] : [...(isHidden ? ['hidden'] : []), ...conditions]
  if (!state) return names.map((each) => [each])
  const states = shortened(state, MOST_LETTERS) + (more.length > 0 ? ` +${more.length}` : '')
  return [...names.map((each) => [each, states]), ...names.map((each) => [`${each}*`])]
}

function place(layout: Layout, type: Type, figure: Figure, at: Point): PlacedName | undefined {
  const radius = figure.size * 0.44
  const isFlanked = [-1, 1].some(
    (side) => !layout.isFree(squareAt({ ...at, x: at.x + side * (radius + 0.5) }, 0.2)),
  )
  const forms = formsOf(figure, isFlanked)
  const sizeOf = (lines: string[]): Size => ({
    width: Math.max(...lines.map(type.widthOf)),
    height: lines.length * type.line,
  })
  const tryAt = (lines: string[], spots: (size: Size) => Box[]): PlacedName | undefined => {
    const box = layout.claim(spots(sizeOf(lines)))
    return box && { figure, at, lines, box }
  }
  for (const spots of [aboveOrBelow, offCentre]) {
    for (const lines of forms) {
      const placed = tryAt(lines, (size) => spots(at, radius, size))
      if (placed) return placed
    }
  }
  const shortest = forms.at(-1) ?? []
  const number = numberIn(figure.name)
  const onToken = (lines: string[]): PlacedName => {
    const box = boxAt({ x: at.x, y: at.y + radius * 0.62 }, sizeOf(lines))
    return { figure, at, lines, box }
  }
  if (number && !figure.ring) return onToken([number + (shortest[0]?.endsWith('*') ? '*' : '')])
  const far = tryAt(shortest, (size) =>
    FARTHER.map((lines) => radius + lines * type.line).flatMap((away) => [
      ...aboveOrBelow(at, away, size),
      ...offCentre(at, away, size),
    ]),
  )
  if (far) return { ...far, isFar: true }
  return figure.ring || figure.side === 'party' ? onToken(shortest) : undefined
}

/** Those with a ring choose first, and the fallen last. The layout says what room is left. */
export function layOutNames(
  figures: Figure[],
  grid: Grid,
  type: Type,
  obstacles: Box[] = [],
): { names: PlacedName[]; layout: Layout } {
  const rank = ({ ring, side, isDown }: Figure): number =>
    ring ? 0 : isDown ? 3 : side === 'party' ? 1 : 2
  const all = figures
    .toSorted((a, b) => rank(a) - rank(b))
    .map((figure) => ({ figure, at: middleOfFigure(grid, figure) }))
  const layout = new Layout([
    ...obstacles,
    ...all.map(({ figure, at }) => squareAt(at, figure.size * 0.76)),
  ])
  return { names: all.flatMap(({ figure, at }) => place(layout, type, figure, at) ?? []), layout }
}
