import { describe, expect, test } from 'vitest'
import { readUvtt } from '@main/formats/maps/uvtt'
import { twoRooms } from '@main/formats/maps/testing'
import { contains } from '@shared/geometry/region'
import { inside } from '@shared/map/marks'
import { checkCampaign } from '../check'
import { perform } from '../core/attempt'
import { act, contents, newCampaign, reopened, type } from '../testing/campaigns'
import { publicDrawing } from '../audience/battlemap'
import { addMap } from './scenes'
import { gmDrawing } from './views'

const at = (q, r) => ({ q, r })
const point = (x, y) => ({ x, y })
const [HALL, VAULT] = [point(3, 5), point(9, 3.5)]

/** Marl in the hall, and a goblin in the vault beyond the shut door. */
function dungeon() {
  const campaign = newCampaign('bind')
  const { id: scene } = campaign.dispatcher.transact('Import', (table) =>
    addMap(table, readUvtt(twoRooms(10), 'crypt.uvtt')),
  )
  const ask = (name, input = {}) => campaign.request(name, { scene, ...input })
  ask('scene.set', { settings: { usesSight: false } })
  const place = (id, cell) => ask('tokens.place', { places: [{ id, cell }] })
  const marl = campaign.request('character.create', { name: 'Marl', role: 'player' })
  const goblin = campaign.request('character.create', { name: 'Goblin', role: 'foe' })
  place(marl, at(4, 3))
  place(goblin, at(9, 3))
  return {
    campaign,
    scene,
    ask,
    place,
    marl,
    goblin,
    board: () => campaign.dispatcher.draft().board!,
    forPlayers: () => publicDrawing(campaign.dispatcher.draft(), scene),
    shows: (...points) => points.map((each) => contains(ask('map.revealed'), each)),
    swingDoor() {
      const door = ask('map.walls').find(({ kind }) => kind === 'door')
      ask('walls.set', { walls: [{ ...door, isOpen: !door.isOpen }] })
    },
  }
}

describe('the board', () => {
  test('a shut door stops moves and shots, and an open one neither', () => {
    const { board, marl, swingDoor } = dungeon()
    const state = () => [
      board().route(marl, at(7, 3))?.cost,
      board().isWalledOff(at(4, 3), at(9, 3)),
    ]
    expect(state()).toEqual([undefined, true])
    swingDoor()
    expect(state()).toEqual([3, false])
  })

  test('a window cut into a wall lets shots through, but not feet', () => {
    const { ask, board, marl } = dungeon()
    ask('walls.add', { walls: [{ kind: 'window', from: point(6, 5), to: point(6, 6) }] })
    expect([4, 5, 6].map((row) => board().isWalledOff(at(4, row), at(8, row)))).toEqual([
      true,
      false,
      true,
    ])
    expect(board().route(marl, at(8, 5))).toBeUndefined()
  })

  test('rough ground counts double, in the unit of the scene', () => {
    const { campaign, ask, marl, swingDoor } = dungeon()
    swingDoor()
    ask('terrain.paint', { cells: [at(6, 3)], terrain: 'rough' })
    ask('scene.set', { settings: { unitsPerCell: 2 } })
    expect(campaign.request('map.route', { id: marl, to: at(7, 3) })).toMatchObject({
      length: 6,
      cost: 8,
    })
  })

  test('a foe holds a doorway, and a large figure does not fit through it', () => {
    const { campaign, board, place, marl, goblin, swingDoor } = dungeon()
    swingDoor()
    place(goblin, at(6, 3))
    expect([at(6, 3), at(8, 3)].map((cell) => board().route(marl, cell)?.cost)).toEqual([
      2,
      undefined,
    ])
    place(goblin, at(8, 3))
    campaign.request('character.set', { id: goblin, field: 'cells', value: 2 })
    expect([board().occupant(at(9, 4)), board().route(goblin, at(2, 2))]).toEqual([
      goblin,
      undefined,
    ])
  })

  test('with no grid a figure goes straight where it can, and round where it cannot', () => {
    const { ask, board, marl, swingDoor } = dungeon()
    ask('scene.set', { settings: { grid: { shape: 'none', diagonals: 'one' } } })
    swingDoor()
    expect(board().route(marl, at(2.5, 5))?.cost).toBe(2.5)
    expect(board().route(marl, at(6.2, 6))!.cost).toBeGreaterThan(4.9)
  })

  test('a line of fire reads only the walls along it', () => {
    const { campaign, ask } = dungeon()
    const readsOf = () => {
      const table = campaign.dispatcher.draft()
      const { records } = table
      table.board!.isWalledOff(at(2, 2), at(4, 4))
      return [...records.reads].filter((read) => read.startsWith('walls'))
    }
    ask('walls.add', {
      walls: Array.from({ length: 99 }, (_, x) => ({ from: point(x, 20), to: point(x, 30) })),
    })
    expect(readsOf()).toEqual([expect.stringMatching(/#.*\/0,0$/)])
  })
})

describe('tokens', () => {
  test('come and go with their characters, each to a cell of its own', () => {
    const { campaign, ask, goblin } = dungeon()
    for (let count = 0; count < 12; count++)
      campaign.request('character.copy', { id: goblin, role: 'foe' })
    campaign.request('character.remove', { id: goblin })
    const foes = ask('map.tokens').tokens.filter(({ side }) => side === 'foes')
    expect(new Set(foes.map(({ cell }) => `${cell.q},${cell.r}`)).size).toBe(12)
    expect(foes.every(({ cell }) => cell.q >= 1 && cell.q < 6)).toBe(true)
    expect(Object.keys(contents(campaign)).filter((key) => key.includes(goblin))).toEqual([])
  })

  test('a new map moves nobody; the party goes when told to, and foes wait', () => {
    const { campaign, ask, marl } = dungeon()
    ask('tokens.set', { ids: [marl], light: 4 })
    const scene = campaign.request('scene.create', { shape: 'pointy' })
    expect(ask('map.tokens', { scene }).tokens).toEqual([])
    act(campaign, 'go-to-map', { map: scene })
    expect(ask('map.tokens', { scene }).tokens).toMatchObject([{ name: 'Marl', light: 4 }])
    expect(ask('map.tokens').tokens).toMatchObject([{ name: 'Goblin' }])
  })

  test('an imported map shows nothing until the GM says where the party comes in', () => {
    const campaign = newCampaign('bind')
    const { id: scene } = campaign.dispatcher.transact('Import', (table) =>
      addMap(table, readUvtt(twoRooms(10), 'crypt.uvtt')),
    )
    for (const name of 'ABCDEF') campaign.request('character.create', { name, role: 'player' })
    const revealed = () => campaign.request('map.revealed', { scene })!
    expect(() => act(campaign, 'go-to-map', { map: scene })).toThrow('Where they come in')
    expect(revealed()).toEqual({})
    act(campaign, 'go-to-map', { map: scene, entrance: at(6, 3) })
    expect([contains(revealed(), VAULT), contains(revealed(), HALL)]).toEqual([true, false])
  })

  test('the first foe turns up in the party’s room, and a crowd keeps to it while it can', () => {
    const { campaign, ask, goblin } = dungeon()
    campaign.request('character.remove', { id: goblin })
    type(campaign, '9 goblins')
    const foes = ask('map.tokens').tokens.filter(({ side }) => side === 'foes')
    expect(foes).toHaveLength(9)
    expect(foes.filter(({ cell }) => cell.q < 1 || cell.q > 5)).toEqual([])
  })

  test('a party of eight stands apart on open ground, so that their names can be read', () => {
    const campaign = newCampaign('bind')
    for (const name of 'ABCDEFGH') campaign.request('character.create', { name, role: 'player' })
    const scene = campaign.request('scene.create', { shape: 'square' })
    act(campaign, 'go-to-map', { map: scene })
    const { tokens } = campaign.request('map.tokens', { scene })
    const touching = tokens.filter(({ cell: one }) =>
      tokens.some(({ cell }) => Math.max(Math.abs(cell.q - one.q), Math.abs(cell.r - one.r)) === 1),
    )
    expect([tokens.length, touching]).toEqual([8, []])
  })
})

describe('templates', () => {
  const blast = { kind: 'circle', points: [point(4.5, 3.5), point(10.5, 3.5)] }

  test('a shut door stops a template, unless it is set to pass through walls', () => {
    const { campaign, scene, ask, swingDoor } = dungeon()
    const id = ask('marks.add', { mark: blast })
    const caught = () => {
      const { grid, marks, figures } = gmDrawing(campaign.dispatcher.draft(), scene)
      return inside(grid, marks[0], figures).map(({ name }) => name)
    }
    expect(caught()).toEqual(['Marl'])
    swingDoor()
    expect(caught()).toEqual(['Marl', 'Goblin'])
    swingDoor()
    campaign.request('marks.set', { mark: { ...blast, id, passesWalls: true } })
    expect(caught()).toEqual(['Marl', 'Goblin'])
  })

  test('its shape tells the players of no secret door, and of no wall under fog', () => {
    const { ask, forPlayers, swingDoor } = dungeon()
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    swingDoor()
    ask('marks.add', { mark: blast })
    const [before] = forPlayers().marks
    expect(before.sight).toBeDefined()
    ask('walls.add', {
      walls: [
        { kind: 'secret', from: point(1, 2), to: point(1, 3) },
        { kind: 'wall', from: point(8, 2), to: point(8, 5) },
      ],
    })
    expect(forPlayers().marks).toEqual([before])
  })

  test('a cone catches those before its origin, and a circle those at its edge', () => {
    const { ask } = dungeon()
    const caught = (kind, to) =>
      inside(
        { shape: 'square', diagonals: 'one' },
        { kind, points: [point(4.5, 3.5), to] },
        ask('map.tokens').tokens,
      ).map(({ name }) => name)
    expect(caught('cone', point(10.5, 4.5))).toEqual(['Goblin'])
    expect(caught('line', point(10.5, 5.5))).toEqual([])
    expect(caught('circle', point(4.5, 8.5))).toEqual(['Marl', 'Goblin'])
  })
})

describe('fog and sight', () => {
  test('one click reveals a room and no more, even with its door open', () => {
    const { ask, shows, swingDoor } = dungeon()
    swingDoor()
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    expect(shows(HALL, point(5.9, 1.1), point(6.4, 3.5), VAULT, point(0.5, 0.5))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ])
  })

  test('sight passes an open door; what was seen stays explored, but those in it are lost to view', () => {
    const { ask, shows, swingDoor, forPlayers } = dungeon()
    const state = () => [...shows(HALL, VAULT, point(7, 6)), forPlayers().figures.length]
    ask('scene.set', { settings: { usesSight: true } })
    expect(state()).toEqual([true, false, false, 1])
    swingDoor()
    expect(state()).toEqual([true, true, false, 2])
    swingDoor()
    expect(state()).toEqual([true, true, false, 1])
  })

  test('fog that is put back hides a foe who is in the party’s sight', () => {
    const { ask, swingDoor, forPlayers } = dungeon()
    ask('scene.set', { settings: { usesSight: true } })
    swingDoor()
    ask('fog.set', { shape: { kind: 'room', at: VAULT }, reveals: false })
    const { figures, inSight } = forPlayers()
    expect([figures.map(({ name }) => name), contains(inSight!, VAULT)]).toEqual([['Marl'], false])
  })

  test('in the dark they see what a torch or a lamp lights', () => {
    const { ask, shows, swingDoor, marl } = dungeon()
    swingDoor()
    ask('scene.set', { settings: { usesSight: true, isDark: true } })
    expect(shows(point(1.5, 3.5), VAULT)).toEqual([false, false])
    ask('tokens.set', { ids: [marl], light: 3.5 })
    expect(shows(point(1.5, 3.5), VAULT)).toEqual([true, false])
    ask('marks.add', { mark: { kind: 'light', points: [point(9, 2)], radius: 2 } })
    expect(shows(VAULT)).toEqual([true])
  })

  test('the end of a wall in the next room does not show through', () => {
    const { ask, forPlayers } = dungeon()
    ask('scene.set', { settings: { showsWalls: true } })
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    const before = forPlayers().walls
    ask('walls.add', { walls: [{ from: point(6, 5), to: point(11, 5) }] })
    expect(before).not.toEqual([])
    expect(forPlayers().walls).toEqual(before)
  })

  test('nor does a foe who stands close behind a wall', () => {
    const { ask, place, goblin, forPlayers } = dungeon()
    ask('walls.add', { walls: [{ from: point(2.3, 1), to: point(2.3, 7) }] })
    place(goblin, at(2, 3))
    const seen = () => forPlayers().figures.map(({ name }) => name)
    ask('fog.set', { shape: { kind: 'room', at: point(1.5, 3) }, reveals: true })
    expect(seen()).toEqual([])
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    expect(seen()).toEqual(['Marl', 'Goblin'])
  })

  test('players are given nothing secret or unrevealed', () => {
    const { ask, place, goblin, forPlayers } = dungeon()
    ask('scene.set', { settings: { name: 'SECRET', showsWalls: true } })
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    ask('walls.add', { walls: [{ kind: 'secret', from: point(1, 2), to: point(1, 3) }] })
    ask('terrain.paint', { cells: [at(2, 2), at(9, 2)], terrain: 'fire' })
    for (const mark of [
      { kind: 'note', points: [HALL], text: 'SECRET' },
      { kind: 'light', points: [HALL], text: 'SECRET' },
      { kind: 'label', points: [HALL], text: 'SECRET', isSecret: true },
      { kind: 'label', points: [VAULT], text: 'SECRET' },
      { kind: 'area', points: [HALL, VAULT], text: 'SECRET' },
      { kind: 'stroke', points: [HALL, point(5, 5), point(10, 5)] },
    ])
      ask('marks.add', { mark })
    place(goblin, at(2, 2))
    ask('tokens.set', { ids: [goblin], isHidden: true })

    const drawing = forPlayers()
    expect(JSON.stringify(drawing)).not.toMatch(/SECRET|Goblin|"secret"/)
    expect(drawing.terrain).toEqual({ '2,2': 'fire' })
    expect(drawing.marks.map(({ points }) => points.map(({ x }) => Math.floor(x)))).toEqual([
      [3, 5, 6],
    ])
    expect(Math.max(...drawing.walls.flatMap(({ from, to }) => [from.x, to.x]))).toBeLessThan(6.3)
  })
})

describe('in a fight', () => {
  test('a move is paid for, and one through a wall must be overruled', () => {
    const { campaign, marl, board } = dungeon()
    type(campaign, 'fight')
    const move = (to) =>
      perform(campaign.dispatcher, { id: 'move-token', actor: marl, answers: { to } }, () => '')
    expect(move(at(2, 3)).table.entries).toMatchObject([{ text: 'Marl moves 2 steps for 1 AP.' }])
    expect(() => move(at(8, 3))).toThrow('Marl has no way there.')
    expect(board().cellOf(marl)).toEqual(at(2, 3))
  })
})

describe('scenes', () => {
  test('the log says when a map is left, come onto and edited', () => {
    const { campaign, ask, scene } = dungeon()
    act(campaign, 'leave-map')
    act(campaign, 'go-to-map', { map: scene })
    for (const columns of [20, 21]) ask('scene.set', { settings: { columns } })
    expect(campaign.dispatcher.store.log.latest(3)).toMatchObject([
      { text: 'Marl leaves “Crypt”.', audience: 'gm' },
      { text: 'Marl comes onto the map “Crypt”.', audience: 'gm' },
      { text: 'On “Crypt”, the Judge changes the settings.', audience: 'gm' },
    ])
  })

  test('a new grid leaves walls, fog and tokens where they were on the picture', () => {
    const { ask, shows, board, goblin } = dungeon()
    ask('fog.set', { shape: { kind: 'room', at: HALL }, reveals: true })
    ask('scene.fit', { pixelsPerCell: 4, corner: point(1, 0) })
    expect(ask('map.scene').picture).toMatchObject({
      x: -0.25,
      y: 0,
      pixelsPerCell: 4,
    })
    expect(ask('map.walls').find(({ kind }) => kind === 'door').from).toEqual(point(14.75, 7.5))
    expect([shows(point(14, 8), point(16, 8)), board().cellOf(goblin)]).toEqual([
      [true, false],
      at(23, 8),
    ])
  })

  test('a copy stands alone, and removing it leaves nothing behind', () => {
    const { campaign, ask } = dungeon()
    ask('marks.add', { mark: { kind: 'note', points: [HALL] } })
    const before = contents(campaign)
    const copy = ask('scene.copy')
    expect(ask('map.walls', { scene: copy })).toHaveLength(7)
    ask('scene.remove', { scene: copy })
    expect(contents(campaign)).toEqual(before)
    expect(checkCampaign(reopened(campaign))).toEqual([])
  })
})
