import { describe, expect, test } from 'vitest'
import { TestTable } from '../testing'
import { tracker } from '../turns/tracker'
import { likeliestAttack } from './flow'

const FOE = { role: 'foe', 'max hp': 20 }

const apart = (steps, pc = {}, wallAt = Infinity) =>
  new TestTable({ pc: { 'max hp': 20, fp: 0, ...pc }, npc: FOE })
    .fight()
    .map({ pc: 0, npc: steps }, wallAt)

const placeOf = ({ table }, id) => table.board.cellOf(id).q

describe('a foe out of reach', () => {
  test('is closed in on, for AP', () => {
    const scene = apart(5).do('pc attack', [7])
    expect([placeOf(scene, 'pc'), scene.apOf('pc')]).toEqual([4, 0])
  })

  test('is a Fast Charge after four steps', () => {
    expect(apart(5, { knacks: 'Fast Charge' }).do('pc attack', [7, 2]).sheet('npc').wounds).toBe(3)
  })

  test('is an objection, if the run would leave no AP', () => {
    expect(() => apart(9).do('pc attack', [7])).toThrow('9 steps from pc')
  })

  test.each(['attack', 'ram', 'grab'])('can be run at instead, with no %s', (id) => {
    const scene = apart(20).do(`pc ${id}`, [], { instead: 'run' })
    expect([placeOf(scene, 'pc'), scene.apOf('pc'), scene.apOf('npc')]).toEqual([9, 0, 3])
  })

  test('can be thrown at instead, at the range on the map', () => {
    const scene = apart(20, { weapon: 'javelin' }).do('pc attack', [10], { instead: 'shoot' })
    expect(scene.log).toContain('pc’s shot misses npc.')
    expect(scene.table.events.at(-1).detail).toContain('against TN 11')
  })
})

test('a wall stops a blow, a shot and a breath', () => {
  const walled = () => apart(1, { gear: 'shortbow, 5 arrows', abilities: 'fiery breath' }, 1)
  expect(() => walled().do('pc attack')).toThrow('A wall stands between pc and npc.')
  expect(() => walled().do('pc shoot')).toThrow('A wall hides npc.')
  expect(() => walled().do('pc fiery-breath')).toThrow('A wall hides npc.')
})

test.each([
  [Infinity, 3, 'rams npc back 2 steps.'],
  [3, 2, 'rams npc back 1 step.'],
  [2, 1, 'rams npc, who has no room to give ground.'],
])('with a wall at %d, a ram drives the foe to %i', (wallAt, place, text) => {
  const scene = apart(1, { athletics: 1 }, wallAt).do('pc ram', [9])
  expect(placeOf(scene, 'npc')).toBe(place)
  expect(scene.log).toContain(text)
})

test.each([
  ['straight across', [2, 0], {}, true],
  ['two hexes round', [1, 1], {}, true],
  ['at their shoulder', [0, 1], {}, false],
  ['too far behind', [3, 0], {}, false],
  ['across from a foe with the AP to turn', [2, 0], { speed: 1 }, false],
])('an ally %s decides the flank', (_, ally, npc, isFlank) => {
  const scene = new TestTable({ pc: {}, ally: {}, npc: { ...FOE, ...npc } })
    .fight()
    .map({ pc: 0, npc: 1, ally })
    .do('pc attack', [12, 1])
  expect(scene.table.events.at(-1).detail.includes('Flank +2')).toBe(isFlank)
})

describe('when the foes attack', () => {
  const targets = ({ table }) => table.fight.turns.queue.map(({ targetId }) => targetId)
  const seven = [...'abcdefg']
  const mob = () =>
    new TestTable({
      lucky: { charisma: 3 },
      plain: {},
      ...Object.fromEntries(seven.map((id) => [id, FOE])),
    }).fight()

  test('nobody runs past one sword to a luckier one', () => {
    const scene = new TestTable({ lucky: { charisma: 3 }, plain: {}, npc: FOE }).fight()
    expect(targets(scene.map({ npc: 0, plain: 3, lucky: 12 }).do('declare'))).toEqual(['plain'])
  })

  test('an archer’s queued attack is a shot', () => {
    const { table } = new TestTable({ pc: {}, npc: { like: 'Archer' } })
      .fight()
      .map({ pc: 0, npc: 12 })
    expect(likeliestAttack(table, table.character('npc'), table.character('pc')).id).toBe('shoot')
  })

  test('one who has fallen since is passed over', () => {
    const { table } = mob().do('declare').set('a', { hp: 0 })
    expect(tracker(table).acting).toBe('b')
  })

  test('the seventh finds someone else', () => {
    expect(targets(mob().do('declare'))).toEqual([...Array(6).fill('lucky'), 'plain'])
  })

  test('seven on one is an objection', () => {
    expect(() => mob().do('declare', [], { 'target-g': 'lucky' })).toThrow('Only 6 can get at')
  })
})

test('a push stops short of ground that cannot be crossed', () => {
  const scene = apart(1, { athletics: 3 })
  const { board } = scene.table
  scene.table.board = {
    ...board,
    route: (id, to) => (to.q === 3 ? undefined : board.route(id, to)),
  }
  expect(placeOf(scene.do('pc ram', [9]), 'npc')).toBe(2)
})

describe('a spell', () => {
  const MAGE = { air: 4, fate: 4 }

  test('is stopped by a wall, unless it only witnesses', () => {
    const castAt = (spell) => apart(3, MAGE, 2).do('pc cast', [12], { spell, target: 'npc' }).log
    expect(() => castAt('Wind Chill')).toThrow('A wall hides npc.')
    expect(castAt('Fathom')).toContain('it works')
  })

  test('that harms spreads to neither its caster nor the fallen', () => {
    const scene = new TestTable({ pc: MAGE, npc: FOE, fallen: { ...FOE, hp: -1 }, ally: {} })
      .fight()
      .map({ pc: 0, npc: 1, fallen: 2, ally: 3 })
      .do('pc cast', [12], { spell: 'Infectious Migraine', target: 'npc' })
    expect(scene.log).toContain('on npc and ally,')
  })

  test('does not spread through a wall', () => {
    const scene = new TestTable({ pc: MAGE, npc: FOE, hidden: FOE })
      .fight()
      .map({ pc: 0, npc: 3, hidden: 4 }, 4)
      .do('pc cast', [12], { spell: 'Infectious Migraine', target: 'npc' })
    expect([scene.sheet('npc').ep, scene.sheet('hidden').ep]).toEqual([3, 0])
  })
})
