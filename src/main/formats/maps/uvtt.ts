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
import { count } from '@shared/words'
import type { Format, InputFile } from '../core/format'
import { fitted, flagOr, list, number as anyNumber } from '../core/schemas'
import { isPicture, pictureFile } from '../pictures/picture-file'
import { sceneName } from './file-names'

const MOST_LIGHTS = 2000
const SAME_DOORWAY_CELLS = 0.2
const TORCHLIGHT = '#eccd8b'

const number = anyNumber.pipe(z.number().min(-1e6).max(1e6))
const point = z.object({ x: number, y: number })
const colour = z.string().catch('')

const fileSchema = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: point, pixels_per_grid: number }),
  line_of_sight: list(list(point)),
  objects_line_of_sight: list(list(point)),
  portals: list(z.object({ bounds: list(point), closed: flagOr(true) })),
  lights: list(z.object({ position: point, range: number, color: colour })),
  environment: z.object({ ambient_light: colour }).catch({ ambient_light: '' }),
  image: z.string().nullish(),
})

type File = z.output<typeof fileSchema>

/** Exporters leave noise such as 1.60000014. */
const tidy = (value: number): number => Math.round(value * 1e4) / 1e4 + 0

function fromOrigin({ resolution: { map_origin: origin } }: File, { x, y }: Point): Point {
  return { x: tidy(x - (origin?.x ?? 0)), y: tidy(y - (origin?.y ?? 0)) }
}

/** From AARRGGBB. */
const colourOf = (text: string): string | undefined =>
  /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text.trim())?.[1]?.toLowerCase().padStart(7, '#')

/** A door and its frame are exported as two portals, one on top of the other. The door stands. */
function oneToEachDoorway(portals: NewWall[]): NewWall[] {
  const kept = new Map<string, NewWall[]>()
  const isNear = (a: Point, b: Point): boolean => gap(a, b) < SAME_DOORWAY_CELLS
  return portals
    .toSorted((a, b) => a.kind.localeCompare(b.kind))
    .filter((portal) => {
      const { from, to } = portal
      const [x, y] = [Math.round((from.x + to.x) / 2), Math.round((from.y + to.y) / 2)]
      const about = [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].flatMap((dy) => kept.get(`${x + dx},${y + dy}`) ?? []),
      )
      const isSecond = about.some(
        (other) =>
          (isNear(from, other.from) && isNear(to, other.to)) ||
          (isNear(from, other.to) && isNear(to, other.from)),
      )
      if (!isSecond) kept.set(`${x},${y}`, [...(kept.get(`${x},${y}`) ?? []), portal].slice(-20))
      return !isSecond
    })
}

function wallsOf(file: File): NewWall[] {
  const built = (kind: NewWall['kind'], points: Point[]): NewWall[] =>
    legsOf(points.map((each) => fromOrigin(file, each)))
      .filter(({ from, to }) => gap(from, to) > 0)
      .map((leg) => ({ ...leg, kind, isOpen: false }))
  return [
    ...file.line_of_sight.flatMap((line) => built('wall', line)),
    ...file.objects_line_of_sight.flatMap((line) => built('object', line)),
    ...oneToEachDoorway(
      file.portals.flatMap(({ bounds, closed }) =>
        built(closed ? 'door' : 'window', bounds.slice(0, 2)),
      ),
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

export function readUvtt(json: unknown, path: string): ReadMap {
  const file = fitted(fileSchema, json, 'map')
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

const hasMarks = ({ object }: InputFile): boolean =>
  ['map_size', 'pixels_per_grid'].some((key) => key in Object(object.resolution)) ||
  Array.isArray(object.line_of_sight)

export const universalVtt: Format<{ kind: 'map'; map: ReadMap }> = {
  name: 'Universal VTT',
  claims: (file) => hasMarks(file) || /\.(dd2vtt|uvtt|df2vtt|dungeondraft_map)$/i.test(file.path),
  read: (file) =>
    hasMarks(file)
      ? [{ kind: 'map', map: readUvtt(file.json, file.path) }]
      : refuse(
          'It is not a Universal VTT map: it has no grid or walls. Export it from the map maker as Universal VTT.',
        ),
}
