import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/refusal'
import { addMap } from '@main/campaign/map/scenes'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { readUvtt } from '@main/formats/maps/uvtt'
import { png, twoRooms } from '@main/formats/maps/testing'
import { importFile } from './testing'

const read = (changes = {}) => readUvtt({ ...twoRooms(10), ...changes }, 'maps/two_rooms.dd2vtt')
const line = (...points) => points.map(([x, y]) => ({ x, y }))

test('a map comes with its picture, walls and doors', () => {
  const map = read()
  expect(map).toMatchObject({
    name: 'Two rooms',
    columns: 12,
    rows: 8,
    pixelsPerCell: 10,
    warnings: [],
  })
  expect(map.picture).toMatchObject({ type: 'image/png', width: 120, height: 80 })
  expect(map.walls.map(({ kind }) => kind)).toEqual([...Array(6).fill('wall'), 'door'])
})

test('a cropped map is moved to its origin and clipped, and says what was left out', () => {
  const { walls, lights, warnings } = read({
    resolution: { map_origin: { x: 2, y: 12 }, map_size: { x: 12, y: 8 }, pixels_per_grid: 10 },
    line_of_sight: [
      line([0, 13.60000014], [5, 13.60000014], [5, 13.60000014]),
      line([0, 0], [9, 0], [9, 5]),
    ],
    portals: [],
    lights: [{ position: { x: 3, y: 14 }, range: 9.9, intensity: 3.01, color: 'ffECcd8b' }],
  })
  expect(walls).toMatchObject([{ from: { x: 0, y: 1.6 }, to: { x: 3, y: 1.6 } }])
  expect(lights).toMatchObject([{ points: [{ x: 1, y: 2 }], radius: 9.9, colour: '#eccd8b' }])
  expect(warnings).toEqual(['Left out 2 walls and doors beyond the edge.'])
})

test('a portal is a door unless it says that it is not closed', () => {
  const bounds = line([1, 1], [2, 2])
  const { walls } = read({
    line_of_sight: null,
    portals: [{ bounds }, { bounds: line([5, 5], [6, 5]), closed: false }],
  })
  expect(walls.map(({ kind }) => kind)).toEqual(['door', 'window'])
})

test('a door and its frame are one door', () => {
  const portals = [
    { bounds: line([3, 3], [4, 3]), closed: false },
    { bounds: line([4.02, 3], [3, 3.01]) },
    { bounds: line([4, 3], [5, 3]) },
  ]
  expect(read({ line_of_sight: [], portals }).walls.map(({ kind }) => kind)).toEqual([
    'door',
    'door',
  ])
})

test('a map maker’s own file is refused as no map', async () => {
  await expect(
    importFile(newCampaign('bind'), 'a.dd2vtt', '{"header": {}, "world": {}}'),
  ).rejects.toThrow('It is not a Universal VTT map')
})

test.each(['', 'C:\\maps\\tower.png', null])(
  'with %j for a picture, the geometry is kept',
  (image) => {
    const map = read({ image, format: 7, lights: undefined })
    expect(map).toMatchObject({
      picture: null,
      pixelsPerCell: 10,
      warnings: [expect.stringMatching(/no picture/)],
    })
    expect(map.walls).toHaveLength(7)
  },
)

test('a resized picture is scaled to its walls', () => {
  expect(read({ image: png(90, 60).toString('base64') })).toMatchObject({
    pixelsPerCell: 7.5,
    warnings: [expect.stringMatching(/resized/)],
  })
})

test('a gloomy map is dark only if it has lights', () => {
  const environment = { ambient_light: 'ff202020' }
  const lights = [{ position: { x: 3, y: 3 }, range: 4 }]
  expect([read({ environment }).isDark, read({ environment, lights }).isDark]).toEqual([
    false,
    true,
  ])
})

test('a fault is refused with its place', () => {
  expect(() =>
    read({
      line_of_sight: [
        [
          { x: 1, y: 1 },
          { x: 'far', y: 2 },
        ],
      ],
    }),
  ).toThrow('The map cannot be read: the x of wall 1 should be a number, not “far”.')
  expect(() => read({ resolution: { map_size: { x: 9000, y: 8 }, pixels_per_grid: 10 } })).toThrow(
    /9000 × 8 cells/,
  )
})

test('whatever is done to a file, it is either refused or can be stored', () => {
  const campaign = newCampaign('bind')
  const sound = {
    ...twoRooms(10),
    lights: [{ position: { x: 3, y: 3 }, range: 4, color: 'ffffffff' }],
  }
  const pathsIn = (value, path: string[] = []) =>
    typeof value === 'object'
      ? [path, ...Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]))]
      : [path]
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.integer({ min: -600, max: 600 }),
  )
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sound).slice(1)), junk), {
    minLength: 1,
    maxLength: 3,
  })
  let stored = 0
  fc.assert(
    fc.property(edits, (changes) => {
      const file = structuredClone(sound)
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((within, key) => within?.[key], file)
        if (typeof parent === 'object' && parent) parent[path.at(-1)] = value
      }
      let map
      try {
        map = readUvtt(file, 'fuzzed.uvtt')
      } catch (error) {
        return error instanceof Refusal
      }
      const table = campaign.dispatcher.draft()
      addMap(table, map)
      stored++
      return table.records.changes().length > 0
    }),
    { numRuns: 400 },
  )
  expect(stored).toBeGreaterThan(40)
})

test('a light whose colour cannot be read is reported', () => {
  const { warnings } = read({ lights: [{ position: { x: 3, y: 3 }, range: 4, color: 'red' }] })
  expect(warnings).toEqual(['Could not read the colour of 1 light, so used a torch’s.'])
})
