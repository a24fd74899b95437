import { expect, test } from 'vitest'
import { checkPictureBytes, pictureFile } from '../pictures/picture-file'
import { guessGrid, sceneName } from './file-names'
import { AVIF, GIF, png } from './testing'

// Headers for 3 × 2 pixels, with a little where the image would be.
const JPEG = Buffer.from(
  'ffd8ffe000104a46494600010100000100010000ffc0000b080002000301011100ffda0008010100003f00aaffd9',
  'hex',
)
const WEBP = Buffer.from('5249464618000000574542505650384c0c0000002f0240000000000000000000', 'hex')

test.each([
  ['image/png', png(3, 2)],
  ['image/jpeg', JPEG],
  ['image/webp', WEBP],
  ['image/gif', GIF.subarray(0, -1)],
  ['image/avif', AVIF],
])('%s is known by its bytes, and refused if cut short', (type, bytes) => {
  expect(pictureFile(bytes, 'map.gif')).toMatchObject({ type, width: 3, height: 2 })
  for (let length = 0; length < bytes.length; length++) {
    expect(() => pictureFile(bytes.subarray(0, length), 'map')).toThrow(/cut short|not a PNG/)
  }
})

test('a PNG with a spoilt byte is refused', () => {
  const bytes = png(30, 20)
  bytes[45] ^= 1
  expect(() => pictureFile(bytes, 'cave.png')).toThrow('cave.png is damaged')
})

test('the limits are 16,384 pixels a side and 200 MB', () => {
  expect(pictureFile(png(16_384, 1), 'long.png').width).toBe(16_384)
  expect(() => pictureFile(png(16_385, 1), 'long.png')).toThrow(/16385 × 1 pixels.*16,384/)
  expect(() => checkPictureBytes(201 * 2 ** 20, 'vast.png')).toThrow(/201 MB.*200 MB/)
})

test.each([
  ['forest_30x20.png', 3000, 2000, 100],
  ['cave [25X30].jpg', 1750, 2100, 70],
  ['keep 12 x 8.webp', 1000, 667, 1000 / 12],
  ['12×8.png', 1200, 800, 100],
  ['Small-Home-16x18-L01-nogrid.png', 2240, 2520, 140],
  ['rows first 20x30.png', 3000, 2000, 100],
  ['Saltmarsh (170x140)/day.png', 8500, 7000, 50],
  ['inn 150 dpi.png', 3000, 2100, 150],
  ['inn_1920x1080_60px.png', 1920, 1080, 60],
  ['shrunk 30x20 140ppi.png', 2100, 1400, 70],
])('%s at %i × %i has cells of %f pixels', (name, width, height, pixelsPerCell) => {
  expect(guessGrid(name, { width, height })).toEqual({ pixelsPerCell, isFromName: true })
})

test.each(['hall 1920x1080.png', 'hall 10x10.png', 'hall.png'])(
  '%s says nothing of a 1920 × 1080 grid',
  (name) => {
    expect(guessGrid(name, { width: 1920, height: 1080 }).isFromName).toBe(false)
  },
)

test('a scene is named without the hints', () => {
  expect(
    ['maps/old_mill_30x20_70px.png', 'C:\\cave [25x30].jpg', '12x8.png'].map(sceneName),
  ).toEqual(['Old mill', 'Cave', 'Map'])
})
