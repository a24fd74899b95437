/** Making, choosing, copying and removing scenes. */
import type { Grid } from '@shared/geometry/grid'
import type { ReadMap } from '@shared/map/import'
import { sceneSchema } from '@shared/map/schemas'
import type { NewMark, NewWall, Scene } from '@shared/map/scene'
import { numberedName } from '../characters/names'
import type { Context } from '../core/context'
import { gather } from './arrivals'
import { clear, marks, partId, PARTS, scenes, stage } from './records'
import { stir } from './tokens'
import type { Site } from './tokens'
import { addWalls } from './walls'

const BLANK = { columns: 30, rows: 22 }

export const siteOf = ({ draft, table }: Context, sceneId: string): Site => ({
  draft,
  table,
  scene: draft.get(scenes, sceneId),
})

/** To begin a sentence with, since a map's name may be anything. */
export const titleOf = ({ name }: Scene): string => `The map “${name}”`

/** What is done to a map is for the GM's log alone. */
export function tell({ table }: Context, text: string): void {
  table.log({ kind: 'map', text, audience: 'gm' })
}

/** A blank scene on the ruleset's grid, but for what is given. It is not yet in use. */
export function addScene(
  { draft, table, ruleset }: Context,
  { name, shape, ...given }: Partial<Scene> & { name: string; shape?: Grid['shape'] },
): Scene {
  const taken = draft.all(scenes).map((scene) => scene.name)
  const scene = sceneSchema.parse({
    ...BLANK,
    grid: { shape: shape ?? ruleset.map.shape, diagonals: 'one' },
    unitsPerCell: ruleset.map.unitsPerCell,
    ...given,
    id: table.newId(),
    name: numberedName(name, taken, true),
  })
  return draft.put(scenes, scene)
}

/** Puts a scene on the table, with the party on it. Null clears the table. */
export function useScene(context: Context, sceneId: string | null): void {
  context.draft.the(stage).sceneId = sceneId
  if (sceneId === null) return tell(context, 'The map is put away.')
  const site = siteOf(context, sceneId)
  tell(context, `${titleOf(site.scene)} is laid out.`)
  gather(site)
  stir(context.draft)
}

export function buildWalls({ draft, table }: Context, sceneId: string, walls: NewWall[]): void {
  const built = walls.map((wall) => ({ ...wall, id: table.newId() }))
  addWalls(draft, sceneId, built)
  stir(draft)
}

export function addMark({ draft, table }: Context, sceneId: string, mark: NewMark): string {
  stir(draft)
  return draft.put(marks, { ...mark, id: partId(sceneId, table.newId()), sceneId }).id
}

export function copyScene(context: Context, original: Scene): Scene {
  const copy = addScene(context, original)
  for (const of of PARTS) {
    for (const part of context.draft.all(of, original.id)) {
      const id = part.id.replace(original.id, copy.id)
      context.draft.put(of, { ...structuredClone(part), id, sceneId: copy.id })
    }
  }
  return copy
}

export function removeScene({ draft }: Context, { id }: Scene): void {
  for (const of of PARTS) clear(draft, of, id)
  draft.remove(scenes, id)
  if (draft.the(stage).sceneId === id) draft.the(stage).sceneId = null
}

type Added = Pick<ReadMap, 'columns' | 'rows' | 'pixelsPerCell' | 'warnings'> & { id: string }

/** Adds an imported map and puts it in use. One with walls starts under fog. */
export function addMap(context: Context, read: ReadMap): Added {
  const { name, columns, rows, pixelsPerCell, picture: file, walls, isDark, warnings } = read
  const hash = file && context.store.pictures.add(file.bytes, file)
  const scene = addScene(context, {
    name,
    shape: 'square',
    columns,
    rows,
    picture: hash
      ? { hash, width: file.width, height: file.height, x: 0, y: 0, pixelsPerCell }
      : null,
    ground: 'stone',
    showsWalls: !file,
    hasFog: walls.length > 0,
    isDark,
    awaits: file ? (read.isGuess ? 'grid' : 'nothing') : 'picture',
  })
  buildWalls(context, scene.id, walls)
  for (const light of read.lights) addMark(context, scene.id, light)
  useScene(context, scene.id)
  return { id: scene.id, columns, rows, pixelsPerCell, warnings }
}
