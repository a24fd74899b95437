/** The commands that change what is on a scene. */
import type { mapRequests } from '@shared/contract/map'
import { gap, uncovered } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import { MOST_WALLS, opens, WALL_NAMES } from '@shared/map/scene'
import type { Mark } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { Context } from '../core/context'
import { command } from '../core/subject'
import type { Handler, Handlers } from '../core/subject'
import { bringOn } from './arrivals'
import { regionOfShape, setFog } from './fog'
import { marks, partId, sceneInUse, tokens } from './records'
import { addMark, buildWalls, siteOf, tell, titleOf } from './scenes'
import { paint } from './terrain'
import { placeToken, stir } from './tokens'
import { addWalls, removeWalls, wallsOf } from './walls'

const MARK_NAMES: Record<Mark['kind'], string> = {
  stroke: 'a drawing',
  label: 'a label',
  note: 'a note',
  light: 'a light',
  area: 'an Area',
  circle: 'a circle',
  line: 'a line',
  cone: 'a cone',
}

const FOG_SHAPES = { all: 'the whole', room: 'a room', polygon: 'a part', brush: 'a part' }

const namesOf = ({ table }: Context, ids: string[]): string =>
  ids.length > 3 ? count(ids.length, 'token') : listed(ids.map((id) => table.character(id).name))

/** A door or window drawn along a wall takes the place of that stretch of it. */
function cutDoorway(context: Context, sceneId: string, opening: Segment): void {
  for (const wall of wallsOf(context.draft, sceneId)) {
    const rest = uncovered(wall, opening)
    if (!rest) continue
    removeWalls(context.draft, sceneId, [wall.id])
    buildWalls(
      context,
      sceneId,
      rest.map((part) => ({ ...wall, ...part })),
    )
  }
}

/** A command whose change is logged: in its own words, or else as one line for a whole run of edits. */
export const edit = <Input, Reply>(
  label: string,
  run: (context: Context, input: Input) => Reply,
): Handler<Input, Reply> =>
  command(label, (context, input) => {
    const reply = run(context, input)
    const { draft, table, store } = context
    const scene = sceneInUse(draft)
    const text = `${scene ? titleOf(scene) : 'A map'} is edited.`
    const isUntold = table.entries.length === 0 && store.log.latest(1)[0]?.text !== text
    if (isUntold && draft.changes().length > 0) tell(context, text)
    return reply
  })

type Edit = `${'terrain' | 'fog' | 'walls' | 'marks' | 'tokens'}.${string}` | 'map.erase'

export const edits: Handlers<Pick<typeof mapRequests, keyof typeof mapRequests & Edit>> = {
  'terrain.paint': edit('Paint terrain', (context, { scene, cells, terrain }) => {
    const { draft } = siteOf(context, scene)
    for (const cell of cells) paint(draft, scene, cell, terrain)
  }),
  'fog.set': edit('Change the fog', (context, { scene: sceneId, shape, reveals }) => {
    const { draft, scene } = siteOf(context, sceneId)
    const region = regionOfShape(draft, scene, shape)
    // The first thing hidden on a clear map is all that is hidden, and likewise with revealing.
    if (!scene.hasFog) setFog(draft, scene, regionOfShape(draft, scene, { kind: 'all' }), !reveals)
    scene.hasFog = true
    setFog(draft, scene, region, reveals)
    const what = `${FOG_SHAPES[shape.kind]} of “${scene.name}”`
    context.label = `${reveals ? 'Reveal' : 'Hide'} ${what}`
    if (shape.kind === 'brush') return
    tell(context, `The fog ${reveals ? 'lifts from' : 'covers'} ${what}.`)
  }),
  'walls.add': edit('Draw walls', (context, { scene, walls }) => {
    const { draft } = siteOf(context, scene)
    if (wallsOf(draft, scene).length + walls.length > MOST_WALLS) {
      refuse(`A map can have ${MOST_WALLS} walls.`)
    }
    for (const opening of walls.filter(opens)) cutDoorway(context, scene, opening)
    buildWalls(
      context,
      scene,
      walls.filter(({ from, to }) => gap(from, to) > 0),
    )
  }),
  'walls.set': edit('Edit walls', (context, { scene, walls }) => {
    const { draft } = siteOf(context, scene)
    const [was, ...others] = removeWalls(
      draft,
      scene,
      walls.map(({ id }) => id),
    )
    const edited = walls
      .filter(({ from, to }) => gap(from, to) > 0)
      .map((wall) => ({ ...wall, isOpen: wall.isOpen && opens(wall) }))
    addWalls(draft, scene, edited)
    stir(draft)
    const [now] = edited
    if (!was || !now || others.length > 0 || was.kind !== now.kind || was.isOpen === now.isOpen)
      return
    const [name, verb] = [WALL_NAMES[now.kind], now.isOpen ? 'Open' : 'Shut']
    context.label = `${verb} a ${name}`
    tell(context, `A ${name} ${verb.toLowerCase()}s.`)
  }),
  'marks.add': edit('Mark the map', (context, { scene, mark }) => {
    context.label = `Add ${MARK_NAMES[mark.kind]}`
    return addMark(context, siteOf(context, scene).scene.id, mark)
  }),
  'marks.set': edit('Edit a mark', (context, { mark }) => {
    Object.assign(context.draft.get(marks, mark.id), mark)
    context.label = `Edit ${MARK_NAMES[mark.kind]}`
    stir(context.draft)
  }),
  'map.erase': edit('Erase from the map', ({ draft }, { scene, ids }) => {
    removeWalls(draft, scene, ids)
    for (const id of ids) draft.remove(marks, id)
    stir(draft)
  }),
  'tokens.place': edit('Place tokens', (context, { scene, places }) => {
    const site = siteOf(context, scene)
    const ids = places.map(({ id }) => id)
    context.label = `Place ${namesOf(context, ids)}`
    for (const { id, cell } of places) if (cell) placeToken(site, site.table.character(id).id, cell)
    const unplaced = places.filter(({ cell }) => !cell).map(({ id }) => site.table.character(id))
    if (unplaced.length > 0) bringOn(site, unplaced)
  }),
  'tokens.set': edit('Change a token’s light', (context, { scene, ids, isHidden, light }) => {
    for (const id of ids) {
      const token = context.draft.get(tokens, partId(scene, id))
      token.isHidden = isHidden ?? token.isHidden
      token.light = light ?? token.light
    }
    stir(context.draft)
    if (isHidden === undefined) return
    const names = namesOf(context, ids)
    context.label = `${isHidden ? 'Hide' : 'Show'} ${names}`
    tell(context, `${isHidden ? 'Hidden from' : 'Shown to'} the players: ${names}.`)
  }),
  'tokens.remove': edit('Take tokens off', (context, { scene, ids }) => {
    context.label = `Take ${namesOf(context, ids)} off the map`
    for (const id of ids) context.draft.remove(tokens, partId(scene, id))
  }),
}
