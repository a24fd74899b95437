/** The commands that change what is on a scene. */
import type { mapRequests } from '@shared/contract/map'
import { gap, uncovered } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { MARK_NAMES, MOST_WALLS, opens } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { count, listed, pluralOf } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { command } from '../core/feature'
import type { Handler, Handlers } from '../core/feature'
import { bringOn } from './arrivals'
import { regionOfShape, setFog } from './fog'
import { moveGroup } from './formation'
import { marks, partId, scenes, tokens } from './records'
import { addMark, buildWalls, siteOf, tell } from './scenes'
import { paint } from './terrain'
import { placeToken, stir } from './tokens'
import { addWalls, removeWalls, wallsOf } from './walls'

const FOG_SHAPES = { all: 'the whole', room: 'a room', polygon: 'a part', brush: 'a part' }

const namesOf = (table: CampaignTable, ids: string[]): string =>
  ids.length > 3 ? count(ids.length, 'token') : listed(ids.map((id) => table.character(id).name))

/** A door or window drawn along a wall takes the place of that stretch of it. */
function cutDoorway(table: CampaignTable, sceneId: string, opening: Segment): void {
  for (const wall of wallsOf(table.records, sceneId)) {
    const rest = uncovered(wall, opening)
    if (!rest) continue
    removeWalls(table.records, sceneId, [wall.id])
    buildWalls(
      table,
      sceneId,
      rest.map((part) => ({ ...wall, ...part })),
    )
  }
}

/** A command whose change is logged: in its own words, or else by its label, once for a run of the same. */
export const edit = <Input, Reply>(
  label: string,
  run: (table: CampaignTable, input: Input) => Reply,
): Handler<Input, Reply> =>
  command(label, (table, input) => {
    const reply = run(table, input)
    const { records, store } = table
    const { scene: given, mark } = input as { scene?: string; mark?: { id?: string } }
    const scene = records.find(scenes, given ?? records.find(marks, mark?.id ?? '')?.sceneId ?? '')
    const doing = table.label.replace(/^\S+/, (verb) => pluralOf(verb.toLowerCase()))
    const text = `On ${scene ? `“${scene.name}”` : 'the map'}, the ${table.ruleset.words.gm} ${doing}.`
    const isUntold = table.entries.length === 0 && store.log.latest(1)[0]?.text !== text
    if (isUntold && records.changes().length > 0) tell(table, text)
    return reply
  })

type Edit = `${'terrain' | 'fog' | 'walls' | 'marks' | 'tokens'}.${string}` | 'map.erase'

export const edits: Handlers<Pick<typeof mapRequests, keyof typeof mapRequests & Edit>> = {
  'terrain.paint': edit('Paint terrain', (table, { scene, cells, terrain }) => {
    const { records } = siteOf(table, scene)
    for (const cell of cells) paint(records, scene, cell, terrain)
  }),
  'fog.set': edit('Change the fog', (table, { scene: sceneId, shape, reveals }) => {
    const { records, scene } = siteOf(table, sceneId)
    const region = regionOfShape(records, scene, shape)
    // The first thing hidden on a clear map is all that is hidden, and likewise with revealing.
    if (!scene.hasFog)
      setFog(records, scene, regionOfShape(records, scene, { kind: 'all' }), !reveals)
    scene.hasFog = true
    setFog(records, scene, region, reveals)
    const what = `${FOG_SHAPES[shape.kind]} of “${scene.name}”`
    table.label = `${reveals ? 'Reveal' : 'Hide'} ${what}`
    if (shape.kind === 'brush') return
    tell(table, `The fog ${reveals ? 'lifts from' : 'covers'} ${what}.`)
  }),
  'walls.add': edit('Draw walls', (table, { scene, walls }) => {
    const { records } = siteOf(table, scene)
    if (wallsOf(records, scene).length + walls.length > MOST_WALLS) {
      refuse(`A map can have ${MOST_WALLS} walls.`)
    }
    for (const opening of walls.filter(opens)) cutDoorway(table, scene, opening)
    buildWalls(
      table,
      scene,
      walls.filter(({ from, to }) => gap(from, to) > 0),
    )
  }),
  'walls.set': edit('Edit walls', (table, { scene, walls }) => {
    const { records } = siteOf(table, scene)
    removeWalls(
      records,
      scene,
      walls.map(({ id }) => id),
    )
    const edited = walls
      .filter(({ from, to }) => gap(from, to) > 0)
      .map((wall) => ({ ...wall, isOpen: wall.isOpen && opens(wall) }))
    addWalls(records, scene, edited)
    stir(records)
  }),
  'marks.add': edit('Mark the map', (table, { scene, mark }) => {
    table.label = `Add ${MARK_NAMES[mark.kind]}`
    return addMark(table, siteOf(table, scene).scene.id, mark)
  }),
  'marks.set': edit('Edit a mark', (table, { mark }) => {
    Object.assign(table.records.get(marks, mark.id), mark)
    table.label = `Edit ${MARK_NAMES[mark.kind]}`
    stir(table.records)
  }),
  'map.erase': edit('Erase from the map', (table, { scene, ids }) => {
    const { records } = table
    const erased = ids
      .map((id) => records.find(marks, id)?.kind)
      .map((kind) => (kind ? MARK_NAMES[kind] : 'a wall'))
    table.label = `Erase ${erased.length === 1 ? erased[0] : count(erased.length, 'wall or mark', 'walls or marks')}`
    removeWalls(records, scene, ids)
    for (const id of ids) records.remove(marks, id)
    stir(records)
  }),
  'tokens.place': edit('Place tokens', (table, { scene, places }) => {
    const site = siteOf(table, scene)
    const ids = places.map(({ id }) => id)
    table.label = `Place ${namesOf(table, ids)}`
    for (const { id, cell } of places) if (cell) placeToken(site, site.table.character(id).id, cell)
    const unplaced = places.filter(({ cell }) => !cell).map(({ id }) => site.table.character(id))
    if (unplaced.length > 0) bringOn(site, unplaced)
  }),
  'tokens.moveGroup': edit('Move tokens', (table, { scene, ids, leader, to }) => {
    table.label = `Move ${namesOf(table, ids)}`
    moveGroup(siteOf(table, scene), ids, leader, to)
  }),
  'tokens.set': edit('Change a token’s light', (table, { scene, ids, isHidden, light }) => {
    for (const id of ids) {
      const token = table.records.get(tokens, partId(scene, id))
      token.isHidden = isHidden ?? token.isHidden
      token.light = light ?? token.light
    }
    stir(table.records)
    if (isHidden === undefined) return
    const names = namesOf(table, ids)
    table.label = `${isHidden ? 'Hide' : 'Show'} ${names}`
    tell(table, `${isHidden ? 'Hidden from' : 'Shown to'} the players: ${names}.`)
  }),
  'tokens.remove': edit('Take tokens off', (table, { scene, ids }) => {
    table.label = `Take ${namesOf(table, ids)} off the map`
    for (const id of ids) table.records.remove(tokens, partId(scene, id))
  }),
}
