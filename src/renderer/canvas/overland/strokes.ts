import type { Point } from '@shared/geometry/grid'
import type { Pen } from '../paint/pen'

export function lineThrough(points: Point[]): Path2D {
  const line = new Path2D()
  for (const { x, y } of points) line.lineTo(x, y)
  return line
}

export function polygonOf(corners: Point[]): Path2D {
  const polygon = lineThrough(corners)
  polygon.closePath()
  return polygon
}

/** Bends where two legs meet, as a road through those hexes does. */
export function curveThrough(points: Point[]): Path2D {
  const curve = new Path2D()
  for (const [index, { x, y }] of points.entries()) {
    const next = points[index + 1]
    if (index === 0 || !next) curve.lineTo(x, y)
    else curve.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2)
    if (index === 0 && next) curve.lineTo((x + next.x) / 2, (y + next.y) / 2)
  }
  return curve
}

/** With round ends, as suits a road. */
export function strokePath(
  pen: Pen,
  path: Path2D,
  ink: string,
  width: number,
  dashes: number[] = [],
): void {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineCap: 'round', lineJoin: 'round' })
  pen.setLineDash(dashes)
  pen.stroke(path)
  pen.setLineDash([])
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const circle = new Path2D()
  circle.arc(x, y, radius, 0, 2 * Math.PI)
  return circle
}
