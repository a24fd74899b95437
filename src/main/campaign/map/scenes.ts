/** Making, choosing, copying and removing scenes. */
import { cellFromKey } from '@shared/geometry/cells'
import type { Grid } from '@shared/geometry/grid'
import type { ReadMap } from '@shared/map/import'
import { sceneSchema } from '@shared/map/schemas'
import type { NewMark, NewWall, Scene } from '@shared/map/scene'
import { numberedName } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { clear, marks, partId, PARTS, scenes, tokens } from './records'
import { paint } from './terrain'
import { stir } from './tokens'
import type { Site } from './tokens'
import { addWalls } from './walls'

const BLANK = { columns: 30, rows: 22 }

export const siteOf = (table: CampaignTable, sceneId: string): Site<CampaignTable> => ({
  records: table.records,
  table,
  scene: table.records.get(scenes, sceneId),
})

/** To begin a sentence with, since a map's name may be anything. */
export const titleOf = ({ name }: Scene): string => `The map “${name}”`

/** What is done to a map is for the GM's log alone. */
export function tell(table: CampaignTable, text: string): void {
  table.log({ kind: 'map', text, audience: 'gm' })
}

/** A blank scene on the ruleset's grid, but for what is given. */
export function addScene(
  table: CampaignTable,
  { name, shape, ...given }: Partial<Scene> & { name: string; shape?: Grid['shape'] },
): Scene {
  const taken = table.records.all(scenes).map((scene) => scene.name)
  const scene = sceneSchema.parse({
    ...BLANK,
    grid: { shape: shape ?? table.ruleset.map.shape, diagonals: 'one' },
    unitsPerCell: table.ruleset.map.unitsPerCell,
    ...given,
    id: table.newId(),
    name: numberedName(name, taken, true),
  })
  return table.records.put(scenes, scene)
}

export function buildWalls(table: CampaignTable, sceneId: string, walls: NewWall[]): void {
  const built = walls.map((wall) => ({ ...wall, id: table.newId() }))
  addWalls(table.records, sceneId, built)
  stir(table.records)
}

export function addMark(table: CampaignTable, sceneId: string, mark: NewMark): string {
  stir(table.records)
  return table.records.put(marks, { ...mark, id: partId(sceneId, table.newId()), sceneId }).id
}

export function copyScene(table: CampaignTable, original: Scene): Scene {
  const copy = addScene(table, original)
  // Nobody can be on two maps at once.
  for (const of of PARTS.filter((each) => each !== tokens)) {
    for (const part of table.records.allWith(of, 'sceneId', original.id)) {
      const id = part.id.replace(original.id, copy.id)
      table.records.put(of, { ...structuredClone(part), id, sceneId: copy.id })
    }
  }
  return copy
}

export function removeScene({ records }: CampaignTable, { id }: Scene): void {
  for (const of of PARTS) clear(records, of, id)
  records.remove(scenes, id)
}

type Added = Pick<ReadMap, 'columns' | 'rows' | 'pixelsPerCell' | 'warnings'> & { id: string }

/** One with walls starts under fog, which the party's sight will lift once it has come in. */
export function addMap(table: CampaignTable, read: ReadMap): Added {
  const { name, columns, rows, pixelsPerCell, picture: file, walls, isDark, drawn, warnings } = read
  const hash = file && table.store.pictures.add(file.bytes, file)
  const scene = addScene(table, {
    name,
    shape: 'square',
    columns,
    rows,
    picture: hash
      ? { hash, width: file.width, height: file.height, x: 0, y: 0, pixelsPerCell }
      : null,
    ground: drawn ? 'bedrock' : 'stone',
    entrance: drawn?.entrance,
    notes: drawn?.notes,
    showsWalls: !file,
    hasFog: walls.length > 0,
    usesSight: walls.length > 0,
    isDark,
    awaits: read.isGuess ? 'grid' : file || drawn ? 'nothing' : 'picture',
  })
  buildWalls(table, scene.id, walls)
  for (const mark of [...read.lights, ...(drawn?.marks ?? [])]) addMark(table, scene.id, mark)
  for (const [key, terrain] of Object.entries(drawn?.terrain ?? {}))
    paint(table.records, scene.id, cellFromKey(key), terrain)
  tell(table, `${titleOf(scene)} is added.`)
  return { id: scene.id, columns, rows, pixelsPerCell, warnings }
}
