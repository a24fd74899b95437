import { expect, test } from 'vitest'
import { twoRooms } from '@main/formats/maps/testing'
import { readUvtt } from '@main/formats/maps/uvtt'
import { contains } from '@shared/geometry/region'
import { stagingOf } from '../audience/stage'
import { act, newCampaign } from '../testing/campaigns'
import { isLit } from './light'
import { addMap, siteOf } from './scenes'

const point = (x, y) => ({ x, y })

/** Marl in a dark hall, and a goblin in the vault. The door between runs down x = 6, at y = 3.5. */
function crypt() {
  const campaign = newCampaign('bind')
  const { id: scene } = campaign.dispatcher.transact('Import', (table) =>
    addMap(table, { ...readUvtt(twoRooms(10), 'crypt.uvtt'), lights: [], isDark: true }),
  )
  const ask = (name, input = {}) => campaign.request(name, { scene, ...input })
  const add = (name, role, q, r) => {
    const id = campaign.request('character.create', { name, role })
    ask('tokens.place', { places: [{ id, cell: { q, r } }] })
    return id
  }
  return {
    campaign,
    ask,
    marl: add('Marl', 'player', 4, 3),
    goblin: add('Goblin', 'foe', 8, 3),
    lamp: (at) => ask('marks.add', { mark: { kind: 'light', points: [at], radius: 5 } }),
    isLitAt: (q, r) =>
      isLit(siteOf(campaign.dispatcher.draft(), scene), { cell: { q, r }, size: 1 }),
    forPlayers: () => stagingOf(campaign.dispatcher.draft(), { kind: 'scene', id: scene }),
    swingDoor() {
      const door = ask('map.walls').find(({ kind }) => kind === 'door')
      act(campaign, 'swing-door', { map: scene, door: door.id })
    },
  }
}

test('a torch lights up to a shut door and through an open one, and Undo takes the light back', () => {
  const { campaign, ask, marl, isLitAt, swingDoor, forPlayers } = crypt()
  ask('tokens.set', { ids: [marl], light: 5 })
  const state = () => [
    isLitAt(2, 3),
    isLitAt(8, 3),
    ask('map.tokens').tokens[1].isOutOfSight,
    forPlayers().stage.walls.map(({ kind, isOpen }) => `${kind} ${isOpen}`),
  ]
  expect(forPlayers().figures).toMatchObject([{ name: 'Marl', hasLight: true }])
  expect(state()).toEqual([true, false, true, []])
  swingDoor()
  expect(state()).toEqual([true, true, false, ['door true']])
  campaign.request('history.undo')
  expect(state()).toEqual([true, false, true, []])
})

test('players get nothing of a lamp behind a wall, and of one round a corner only what it lights', () => {
  const { ask, marl, lamp, swingDoor, forPlayers } = crypt()
  ask('tokens.set', { ids: [marl], light: 3 })
  const lampsSeen = () => forPlayers().stage.lighting.glows.filter(({ isCarried }) => !isCarried)
  const source = point(7, 6.5)
  lamp(source)
  expect(lampsSeen()).toEqual([])

  swingDoor()
  const { inSight } = forPlayers().stage
  const [glow] = lampsSeen()
  expect([source, glow.at].map((at) => contains(inSight, at))).toEqual([false, true])
  expect([source, point(8, 3.5)].map((at) => contains(glow.over, at))).toEqual([false, true])
})

test('a hidden token sheds no light', () => {
  const { ask, goblin, swingDoor, forPlayers } = crypt()
  swingDoor()
  ask('tokens.set', { ids: [goblin], light: 5, isHidden: true })
  expect(forPlayers().stage.lighting.glows).toEqual([])
  ask('tokens.set', { ids: [goblin], isHidden: false })
  expect(forPlayers().stage.lighting.glows).toHaveLength(1)
})

test('a step that moves nobody leaves the bulky views the very same', () => {
  const { campaign, ask, marl, lamp } = crypt()
  lamp(point(2, 2))
  const views = () =>
    ['map.walls', 'map.revealed', 'map.inSight', 'map.glows'].map((name) => ask(name))
  const before = views()
  campaign.dispatcher.transact('Note', (table) => void (table.character(marl).notes = 'Tired'))
  views().forEach((view, index) => expect(view).toBe(before[index]))
})
