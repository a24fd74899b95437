import { expect, test } from 'vitest'
import { readUvtt } from '@main/formats/maps/uvtt'
import { twoRooms } from '@main/formats/maps/testing'
import { contains } from '@shared/geometry/region'
import { newCampaign } from '../testing/campaigns'
import { addMap } from './scenes'

/** A corridor one cell wide runs along row 3 of the vault, from its open door. */
function dungeon(...cells: [q: number, r: number][]) {
  const campaign = newCampaign('bind')
  const { id: scene } = campaign.dispatcher.transact('Import', (table) =>
    addMap(table, readUvtt(twoRooms(10), 'crypt.uvtt')),
  )
  const ask = (name, input = {}) => campaign.request(name, { scene, ...input })
  ask('walls.add', {
    walls: [3, 4].map((y) => ({ kind: 'wall', from: { x: 6, y }, to: { x: 11, y } })),
  })
  ask('scene.set', { settings: { usesSight: true } })
  const door = ask('map.walls').find(({ kind }) => kind === 'door')
  ask('walls.set', { walls: [{ ...door, isOpen: true }] })
  const ids = cells.map(([q, r], index) => {
    const id = campaign.request('character.create', { name: `Hero ${index}`, role: 'player' })
    ask('tokens.place', { places: [{ id, cell: { q, r } }] })
    return id
  })
  function dragTo(q: number, r: number) {
    ask('tokens.moveGroup', { ids, leader: ids[0], to: { q, r } })
    const board = campaign.dispatcher.draft().board!
    return ids.map((id) => Object.values(board.cellOf(id)!).join())
  }
  return { dragTo, shows: (x, y) => contains(ask('map.revealed'), { x, y }) }
}

test('a group keeps its shape in the open, and files into a corridor without showing its walls’ far side', () => {
  const { dragTo, shows } = dungeon([2, 2], [3, 2], [2, 3], [3, 3])
  expect(dragTo(3, 4)).toEqual(['3,4', '4,4', '3,5', '4,5'])
  expect(dragTo(8, 3)).toEqual(['8,3', '9,3', '7,3', expect.stringMatching(/^(6|10),3$/)])
  expect([shows(8.5, 3.5), shows(9.5, 5.5), shows(9.5, 1.5)]).toEqual([true, false, false])
})

test('someone in another room moves within it', () => {
  expect(dungeon([2, 2], [8, 5]).dragTo(3, 2)).toEqual(['3,2', '9,5'])
})
