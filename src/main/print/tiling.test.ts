import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isInBox } from '@shared/geometry/plane'
import { MAP_FOOTER, printableExtent } from '@shared/print/paper'
import { atTrueScale, onOnePage } from './tiling'

const everywhere = () => true
const box = (width, height) => ({ x: 0, y: 0, width, height })

const length = fc.double({ min: 0.5, max: 120, noNaN: true })
const place = fc.double({ min: -20, max: 20, noNaN: true })
const areas = fc.record({ x: place, y: place, width: length, height: length })
const papers = fc.constantFrom('A4', 'Letter')
const share = fc.double({ min: 0.001, max: 0.999, noNaN: true })

test('14 by 20 cells take four sheets of A4, each naming its neighbours', () => {
  const { isLandscape, sheets } = atTrueScale(box(14, 20), 'A4', everywhere)
  expect(isLandscape).toBe(false)
  expect(sheets.map(({ label, right, below }) => [label, right, below])).toEqual([
    ['A1', 'B1', 'A2'],
    ['B1', null, 'B2'],
    ['A2', 'B2', null],
    ['B2', null, null],
  ])
  expect(sheets[0].box).toEqual(box(7.25, 10.25))
  expect(sheets[3].box).toEqual({ x: 7, y: 10, width: 7, height: 10 })
})

test('the paper is turned when that saves a sheet', () => {
  expect(atTrueScale(box(9, 7), 'Letter', everywhere)).toMatchObject({
    isLandscape: true,
    sheets: [{ label: 'A1' }],
  })
})

test('a sheet with nothing on it is neither printed nor pointed to', () => {
  const { sheets } = atTrueScale(box(14, 20), 'A4', ({ x }) => x === 0)
  expect(sheets.map(({ label, right }) => [label, right])).toEqual([
    ['A1', null],
    ['A2', null],
  ])
})

test('columns go on from Z to AA', () => {
  const { sheets } = atTrueScale(box(7 * 28, 10), 'A4', everywhere)
  expect(sheets.slice(-3).map(({ label }) => label)).toEqual(['Z1', 'AA1', 'AB1'])
})

test('every point of a map is on some sheet, and every sheet fits its page', () => {
  fc.assert(
    fc.property(areas, papers, share, share, (area, paper, across, down) => {
      const point = { x: area.x + area.width * across, y: area.y + area.height * down }
      for (const layout of [atTrueScale(area, paper, everywhere), onOnePage(area, paper)]) {
        const room = printableExtent({ paper, isLandscape: layout.isLandscape })
        expect(layout.sheets.some(({ box }) => isInBox(box, point))).toBe(true)
        const [{ box, inchesACell }] = layout.sheets
        expect(box.width * inchesACell).toBeLessThan(room.width + 1e-9)
        expect(box.height * inchesACell + MAP_FOOTER).toBeLessThan(room.height + 1e-9)
      }
    }),
  )
})
