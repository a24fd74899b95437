import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cornersOf, filedByPatch, isInPolygon, legsOf } from './plane'
import { sightFrom } from './sight'

const REACH = 30

const between = (least, most, parts) =>
  fc.integer({ min: least * parts, max: most * parts }).map((step) => step / parts)
const point = (parts) => fc.record({ x: between(-20, 20, parts), y: between(-20, 20, parts) })
const walls = (parts) =>
  fc.array(fc.record({ from: point(parts), to: point(parts) }), { maxLength: 40, size: 'max' })

/** The distance to the first wall along a ray, by trying every one. */
function cast(eye, angle, all) {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
  const hits = all.map(({ from, to }) => {
    const sideOf = ({ x, y }) => dx * (y - eye.y) - dy * (x - eye.x)
    if (sideOf(from) * sideOf(to) >= 0) return Infinity
    const part = sideOf(from) / (sideOf(from) - sideOf(to))
    const ahead =
      dx * (from.x + part * (to.x - from.x) - eye.x) +
      dy * (from.y + part * (to.y - from.y) - eye.y)
    return ahead > 0 ? ahead : Infinity
  })
  return Math.min(REACH / Math.max(Math.abs(dx), Math.abs(dy)), ...hits)
}

test.each([
  ['that cross at any angle', 997],
  ['that share corners and overlap', 0.25],
])('sight ends where a ray first meets walls %s', (_kind, parts) => {
  fc.assert(
    fc.property(walls(parts), point(2), (all, near) => {
      const eye = { x: near.x + 0.013_71, y: near.y + 0.029_43 }
      const seen = sightFrom(eye, filedByPatch(all), REACH)
      for (let angle = 0.0123; angle < 2 * Math.PI; angle += 0.0871) {
        const at = (length) => ({
          x: eye.x + length * Math.cos(angle),
          y: eye.y + length * Math.sin(angle),
        })
        const length = cast(eye, angle, all)
        expect([
          isInPolygon(seen, at(length * 0.999)),
          isInPolygon(seen, at(length * 1.001)),
        ]).toEqual([true, false])
      }
    }),
  )
})

test('from a shut room, only the patches round about are looked at', () => {
  const corners = cornersOf({ x: 2, y: 2, width: 3, height: 3 })
  const filed = filedByPatch(legsOf([...corners, corners[0]]))
  const asked = new Set<string>()
  sightFrom({ x: 3.5, y: 3.5 }, { get: (patch) => (asked.add(patch), filed.get(patch)) }, 500)
  expect(asked.size).toBeLessThan(25)
})
