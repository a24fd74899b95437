/** Universal VTT (.dd2vtt, .uvtt, .df2vtt): a picture with its walls, doors and lights. */
import { z } from 'zod'
import type { Point } from '@shared/geometry/grid'
import { clipped, gap, isInBox, legsOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import type { PictureFile, ReadMap } from '@shared/map/import'
import { MOST_CELLS_A_SIDE, MOST_WALLS } from '@shared/map/scene'
import { newMarkSchema } from '@shared/map/schemas'
import type { NewMark, NewWall } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { count, readNumber } from '@shared/words'
import { isPicture, pictureFile } from '../pictures/picture-file'
import { sceneName } from './file-names'

const MOST_LIGHTS = 2000
const TORCHLIGHT = '#eccd8b'

const number = z.preprocess(
  (value) => (typeof value === 'string' ? (readNumber(value) ?? value) : value),
  z.number('should be a number').min(-1e6, 'is too small').max(1e6, 'is too large'),
)
const point = z.object({ x: number, y: number }, 'should be a point with x and y')
const flag = z.union([z.boolean(), z.stringbool()], 'should be true or false').nullish()

const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z.preprocess((value) => value ?? [], z.array(item, 'should be a list'))

const fileSchema = z.object(
  {
    resolution: z.object(
      { map_origin: point.nullish(), map_size: point, pixels_per_grid: number },
      'is missing',
    ),
    line_of_sight: listOf(listOf(point)),
    objects_line_of_sight: listOf(listOf(point)),
    portals: listOf(z.object({ bounds: listOf(point), closed: flag }, 'should be a door')),
    lights: listOf(
      z.object(
        { position: point, range: number, color: z.string().catch('') },
        'should be a light',
      ),
    ),
    environment: z.object({ ambient_light: z.string().catch('') }).catch({ ambient_light: '' }),
    image: z.string('should be text').nullish(),
  },
  'should be one JSON object',
)

type File = z.output<typeof fileSchema>

/** Exporters leave noise such as 1.60000014. */
const tidy = (value: number): number => Math.round(value * 1e4) / 1e4 + 0

function fromOrigin({ resolution: { map_origin: origin } }: File, { x, y }: Point): Point {
  return { x: tidy(x - (origin?.x ?? 0)), y: tidy(y - (origin?.y ?? 0)) }
}

/** From AARRGGBB. */
const colourOf = (text: string): string | undefined =>
  /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text.trim())?.[1]?.toLowerCase().padStart(7, '#')

function wallsOf(file: File): NewWall[] {
  const built = (kind: NewWall['kind'], points: Point[]): NewWall[] =>
    legsOf(points.map((each) => fromOrigin(file, each)))
      .filter(({ from, to }) => gap(from, to) > 0)
      .map((leg) => ({ ...leg, kind, isOpen: false }))
  return [
    ...file.line_of_sight.flatMap((line) => built('wall', line)),
    ...file.objects_line_of_sight.flatMap((line) => built('object', line)),
    ...file.portals.flatMap(({ bounds, closed }) =>
      built(closed === false ? 'window' : 'door', bounds.slice(0, 2)),
    ),
  ]
}

/** A cropped map still carries the walls of the whole canvas. */
const keptWithin = (bounds: Box, walls: NewWall[]): NewWall[] =>
  walls.flatMap((wall) => {
    const part = clipped(wall, bounds)
    return part && gap(part.from, part.to) > 1e-6 ? { ...wall, ...part } : []
  })

function lightsWithin(bounds: Box, file: File): NewMark[] {
  return file.lights.flatMap(({ position, range, color }) => {
    const [at, radius] = [fromOrigin(file, position), Math.min(tidy(range), MOST_CELLS_A_SIDE)]
    if (radius <= 0 || !isInBox(widened(bounds, radius), at)) return []
    const colour = colourOf(color) ?? TORCHLIGHT
    return newMarkSchema.parse({ kind: 'light', points: [at], radius, colour })
  })
}

/** Some files hold a path here instead, which is never followed. */
function pictureOf({ image }: File): PictureFile | null {
  const bytes = Buffer.from((image ?? '').replace(/^data:[^,]*,/, ''), 'base64')
  const isPathOrEmpty = !isPicture(bytes) && bytes.length < 4096
  return isPathOrEmpty ? null : pictureFile(bytes, 'Its picture')
}

function isGloomy({ environment }: File): boolean {
  const channels = colourOf(environment.ambient_light)?.match(/\w\w/g) ?? ['ff']
  return channels.every((channel) => parseInt(channel, 16) < 0x60)
}

function parsed(json: unknown): File {
  const { data, error } = fileSchema.safeParse(json)
  if (data) return data
  const [issue] = error.issues
  const place = issue?.path.map((step) => (typeof step === 'number' ? step + 1 : String(step)))
  const fault = `${place?.join(' › ') || 'it'} ${issue?.message}`
  return refuse(`It is not a Universal VTT map that can be read: ${fault}.`)
}

export function readUvtt(json: unknown, path: string): ReadMap {
  const file = parsed(json)
  const { map_size: size, pixels_per_grid: statedPixels } = file.resolution
  const [columns, rows] = [Math.ceil(tidy(size.x)), Math.ceil(tidy(size.y))]
  if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MOST_CELLS_A_SIDE) {
    refuse(`It is ${size.x} × ${size.y} cells, and a side can be 1 to ${MOST_CELLS_A_SIDE}.`)
  }
  if (statedPixels <= 0) refuse(`It gives its cells a size of ${statedPixels} pixels.`)

  const bounds = { x: 0, y: 0, width: size.x, height: size.y }
  const everyWall = wallsOf(file)
  const [walls, lights] = [keptWithin(bounds, everyWall), lightsWithin(bounds, file)]
  if (walls.length > MOST_WALLS || lights.length > MOST_LIGHTS) {
    const has = `${count(walls.length, 'wall')} and ${count(lights.length, 'light')}`
    refuse(`It has ${has}, and a map can have ${MOST_WALLS} and ${MOST_LIGHTS}.`)
  }

  const picture = pictureOf(file)
  const pixelsPerCell = picture ? picture.width / size.x : statedPixels
  if (picture && picture.height / pixelsPerCell > MOST_CELLS_A_SIDE) {
    refuse(`Its picture is far taller than its ${rows} rows.`)
  }
  const outside = everyWall.length - walls.length
  const windows = walls.filter(({ kind }) => kind === 'window').length
  const unlit = file.lights.length - lights.length
  const uncoloured = file.lights.filter(({ color }) => color && !colourOf(color)).length
  const warnings = [
    !picture && 'The file holds no picture: choose one on the map.',
    Math.abs(pixelsPerCell - statedPixels) > 0.5 &&
      'The picture has been resized since the walls were drawn, and was scaled to fit them.',
    outside > 0 && `Left out ${count(outside, 'wall or door', 'walls and doors')} beyond the edge.`,
    unlit > 0 && `Left out ${count(unlit, 'light')} that would light nothing on the map.`,
    uncoloured > 0 &&
      `Could not read the colour of ${count(uncoloured, 'light')}, so used a torch’s.`,
    windows > 0 &&
      `Took ${count(windows, 'see-through opening')} for ${windows === 1 ? 'a window' : 'windows'}, which can be opened.`,
  ].filter((warning) => warning !== false)
  return {
    name: sceneName(path),
    columns,
    rows,
    pixelsPerCell,
    isGuess: false,
    picture,
    walls,
    lights,
    isDark: lights.length > 0 && isGloomy(file),
    warnings,
  }
}
