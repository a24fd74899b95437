import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestTable } from '../testing'
import { slotTrack } from '../views/slots'

const GUARD = { strength: -1, armour: 'chainmail', weapon: 'shortsword', cp: 52 }

const labels = (scene) =>
  slotTrack(scene.sheet('a')).map((row) => row.map(({ kind }) => kind[0]).join(''))

test('a guard is fine until her load equals her HP, and worse once she is wounded', () => {
  const scene = new TestTable({ a: GUARD })
  expect(scene.stats('a')).toMatchObject({ hp: 5, load: 4, penalty: 0 })
  expect(scene.set('a', { rations: 1 }).stats('a')).toMatchObject({
    load: 5,
    penalty: -1,
    maxHp: 5,
  })
  expect(labels(scene)).toEqual(['fffff'])
  expect(scene.set('a', { rations: 0, hp: 2 }).stats('a')).toMatchObject({ load: 4, penalty: -2 })
  expect(labels(scene)).toEqual(['ffwww', 'ff'])
})

test.each([
  [5, -1],
  [3, -2],
])('a load of 6 on %i HP gives %i', (hp, penalty) => {
  expect(new TestTable({ a: { hp, ep: 6 } }).stats('a').penalty).toBe(penalty)
})

test.each([
  ['torch', 1],
  ['2 torches', 1],
  ['3 torches', 1],
  ['4 torches', 2],
  ['10 sewing kits', 1],
  ['400 pages', 4],
  ['50 cp', 0],
  ['52 cp', 1],
  ['120 cp', 2],
  ['30 cp, 30 sp', 1],
  ['200 cp', 2],
  ['1000 cp', 10],
])('%s weighs %i', (gear, load) => {
  expect(new TestTable({ a: { gear } }).stats('a').load).toBe(load)
})

test('a gnome loses 1 AP to a poleaxe in the arms, and 2 in one hand', () => {
  const scene = new TestTable({ a: { strength: -2, weapon: 'poleaxe' } })
  expect(scene.stats('a').ap).toBe(2)
  expect(scene.do('a ready', [], { place: 'hand' }).stats('a').ap).toBe(1)
})

test('carrying someone of the same size gives −3, until they are put down', () => {
  const scene = new TestTable({ a: { strength: 1 }, b: { strength: 1 } })
  expect(scene.do('a carry').stats('a')).toMatchObject({ load: 21, penalty: -3 })
  expect(scene.do('a end-effect').stats('a').penalty).toBe(0)
})

test('a body too heavy to drag alone can be shared, and rope helps', () => {
  const cast = { a: { strength: -2, gear: 'rope' }, b: {}, ogre: { like: 'Ogre', hp: 0 } }
  const drag = { target: 'ogre', way: 'Dragging' }
  expect(() => new TestTable(cast).do('a carry', [], drag)).toThrow('cannot shift')
  const scene = new TestTable(cast).do('a carry', [], { ...drag, helpers: ['b'] })
  expect([scene.stats('a'), scene.stats('b')]).toMatchObject([
    { load: 20, penalty: -4 },
    { load: 19, penalty: -2 },
  ])
})

test('a tunnel counts gear but not EP or hide', () => {
  const scene = new TestTable({
    a: { ep: 5, abilities: 'hide 3' },
    b: { armour: 'partial chain' },
    c: { strength: 1 },
  })
  expect(scene.do('a tunnel', [], { limit: 19 }).log.split('\n')).toEqual([
    'a, at Weight 18, fits.',
    'b, at Weight 21, fits after pushing through: partial chain.',
    'c, at Weight 21, cannot fit, being 21 even bare.',
  ])
})

test('dropping a backpack costs an AP whether or not it comes off', () => {
  const scene = new TestTable({
    a: { weapon: 'dagger', gear: 'backpack, small tent', rations: 2 },
  }).fight()
  expect(scene.do('a drop-pack', [5]).stats('a').load).toBe(5)
  expect(scene.do('a drop-pack', [7]).stats('a').load).toBe(1)
  expect(scene.apOf('a')).toBe(1)
  expect(scene.do('pick-up', [], { item: 'ration' }).stats('a').rations).toBe(2)
})

test('poison weighs like any EP, is halved for a dwarf, and needs an Elixir', () => {
  const scene = new TestTable({ a: { race: 'Dwarf', gear: 'Elixir', ep: 1 } })
  scene.do('a exhaust', [], { cause: 'poisonEp', ep: 4 })
  expect(scene.stats('a')).toMatchObject({ ep: 3, load: 4 })
  expect(scene.read('a', 'fp')).toBe(5)
  expect(scene.do('a elixir').stats('a')).toMatchObject({ ep: 1, load: 1 })
})

test('the full rows of the slot track are the penalty', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(8), fc.nat(8), (hp, ep, rations) => {
      const scene = new TestTable({ a: { strength: 3, hp, ep, rations } })
      const full = labels(scene).filter((row) => !row.includes('e')).length
      expect(full).toBe(Math.min(3, Math.abs(Number(scene.stats('a').penalty))))
    }),
  )
})
