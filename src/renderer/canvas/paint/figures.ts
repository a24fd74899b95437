import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import { isInBox, widened } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import type { Images } from '../images'
import { paintNames } from './names'
import { circle, drawIcon, fill, INKS, stamp, stroke } from './pen'
import type { Pen } from './pen'
import { isUnseen, paintSigns } from './token-signs'

const SIDE_COLOURS = { party: '#2f6a9a', foes: '#a23a2c', neutral: '#625b4b' }
const RINGS = { chosen: INKS.accent, target: '#ffffff', acting: '#9fdcaa' }
const MIDDLE = { x: 0.5, y: 0.5 }

/** Below this many pixels a cell, a token has no room for gauges. */
const LEAST_GAUGED = 13

/** Foes have corners, so that the sides differ by more than colour. */
function traceBody(pen: Pen, { side }: Figure, radius: number): void {
  if (side !== 'foes') return circle(pen, MIDDLE, radius)
  pen.beginPath()
  for (let corner = 0.5; corner < 8; corner++) {
    const angle = (corner * Math.PI) / 4
    pen.lineTo(0.5 + 1.06 * radius * Math.cos(angle), 0.5 + 1.06 * radius * Math.sin(angle))
  }
  pen.closePath()
}

function drawBody(pen: Pen, figure: Figure, portrait?: ImageBitmap): void {
  const { side, icon, isDown, ring } = figure
  pen.lineJoin = 'round'
  traceBody(pen, figure, 0.43)
  fill(pen, isDown ? '#45413a' : (figure.colour ?? SIDE_COLOURS[side]))
  stroke(pen, ring ? RINGS[ring] : INKS.dark, 0.07)
  if (isUnseen(figure)) stroke(pen, ring ? INKS.dark : INKS.light, 0.06, [0.09, 0.08])
  if (portrait) {
    const crop = Math.min(portrait.width, portrait.height)
    const [left, top] = [(portrait.width - crop) / 2, (portrait.height - crop) / 4]
    pen.save()
    traceBody(pen, figure, 0.34)
    pen.clip()
    pen.filter = isDown ? 'grayscale(1)' : 'none'
    pen.drawImage(portrait, left, top, crop, crop, 0.14, 0.14, 0.72, 0.72)
    pen.restore()
  } else drawIcon(pen, icon, isDown ? '#9a9384' : '#ffffff', 0.56)
  if (!isDown) return
  pen.lineCap = 'round'
  Object.assign(pen, { strokeStyle: INKS.warning, lineWidth: 0.06 })
  pen.stroke(new Path2D('M.28 .28L.72 .72M.72 .28L.28 .72'))
}

/** A gauge that is full says nothing, and is left out. */
function paintGauges(pen: Pen, { gauges, size }: Figure, at: Point): void {
  const [width, height] = [0.62 * size, 0.075]
  gauges.forEach((left, index) => {
    if (left >= 1) return
    const [x, y] = [at.x - width / 2, at.y + 0.4 * size - height * (1 + 1.3 * index)]
    pen.fillStyle = INKS.dark
    pen.fillRect(x - 0.015, y - 0.015, width + 0.03, height + 0.03)
    pen.fillStyle = index > 0 ? '#c3b0f5' : left > 0.5 ? '#9fdcaa' : INKS.warning
    pen.fillRect(x, y, width * left, height)
  })
}

/** A token without its words. */
export function paintFigure(
  pen: Pen,
  figure: Figure,
  grid: Grid,
  viewport: Viewport,
  images: Images,
): void {
  const { icon, side, isDown, ring, size } = figure
  const portrait = figure.portrait ? images.portrait(figure.portrait) : undefined
  const at = middleOfFigure(grid, figure)
  const key = [
    portrait ? figure.portrait : icon,
    side,
    figure.colour,
    isDown,
    isUnseen(figure),
    ring,
  ].join()
  const opacity = pen.globalAlpha
  if (isUnseen(figure)) pen.globalAlpha *= 0.6
  stamp(pen, viewport, { key, at, size }, (small) => drawBody(small, figure, portrait))
  pen.globalAlpha = opacity
  if (!isDown && viewport.scale >= LEAST_GAUGED) paintGauges(pen, figure, at)
}

/** The fallen and the large lie beneath the rest, and all words on top. */
export const stacked = <Token extends Figure>(figures: Token[]): Token[] =>
  figures.toSorted((a, b) => Number(b.isDown) - Number(a.isDown) || b.size - a.size)

export function paintFigures(
  pen: Pen,
  figures: Figure[],
  grid: Grid,
  viewport: Viewport,
  images: Images,
  keys?: Point[],
): void {
  if (figures.some(({ portrait }) => portrait)) void images.arrivals.value
  const inView = stacked(
    figures.filter((figure) =>
      isInBox(widened(viewport.box, figure.size + 1), middleOfFigure(grid, figure)),
    ),
  )
  for (const figure of inView) paintFigure(pen, figure, grid, viewport, images)
  for (const figure of inView) paintSigns(pen, figure, middleOfFigure(grid, figure), viewport)
  paintNames(pen, figures, grid, viewport, keys)
}
