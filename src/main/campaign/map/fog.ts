/** What players have been shown of a scene, kept in bands from top to bottom. */
import type { FogShape } from '@shared/contract/map'
import { cornersOf, widened } from '@shared/geometry/plane'
import { brushed, regionOf, rowsOf, union, within, without } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { roomAt } from '@shared/geometry/rooms'
import { boundsOf } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import type { Draft } from '../core/draft'
import { remembering } from '../core/remembering'
import { summary } from '../core/summary'
import { fogBands, partId } from './records'
import { regionFromText, textOfRegion } from '@shared/geometry/region-text'
import { wallsOf } from './walls'

const BAND_ROWS = 64

/** A step changes only some bands. */
const readBand = remembering(64, regionFromText)

/** What has been revealed, whether or not the fog is on. */
export const exploredOf = summary(fogBands, 'sceneId', (bands) =>
  union(bands.map(({ revealed }) => readBand(revealed))),
)

/** Null if the scene has no fog, and so all of it shows. */
export const revealedOf = (records: Draft, { id, hasFog }: Scene): Region | null =>
  hasFog ? exploredOf(records, id) : null

const regionOfBox = remembering(1, (x: number, y: number, width: number, height: number) =>
  regionOf(cornersOf({ x, y, width, height })),
)

function wholeOf(scene: Scene): Region {
  const { x, y, width, height } = widened(boundsOf(scene), 0.25)
  return regionOfBox(x, y, width, height)
}

const bandOf = ([row]: [number, unknown]): number => Math.floor(row / BAND_ROWS)

export function setFog(records: Draft, scene: Scene, region: Region, reveals: boolean): void {
  const before = exploredOf(records, scene.id)
  const news = within((reveals ? without : within)(region, before), wholeOf(scene))
  const bands = Map.groupBy(rowsOf(reveals ? union([before, news]) : without(before, news)), bandOf)
  for (const index of new Set(rowsOf(news).map(bandOf))) {
    const id = partId(scene.id, index)
    const revealed = textOfRegion(Object.fromEntries(bands.get(index) ?? []))
    if (revealed === '') records.remove(fogBands, id)
    else records.put(fogBands, { id, sceneId: scene.id, revealed })
  }
}

export function regionOfShape(records: Draft, scene: Scene, shape: FogShape): Region {
  if (shape.kind === 'all') return wholeOf(scene)
  if (shape.kind === 'polygon') return regionOf(shape.points)
  if (shape.kind === 'brush') return brushed(shape.points, shape.radius)
  const walls = wallsOf(records, scene.id).filter(({ kind }) => kind !== 'object')
  return (
    roomAt(shape.at, walls, boundsOf(scene)) ?? refuse('Choose a spot in a room, clear of walls.')
  )
}
