import { describe, expect, test } from 'vitest'
import { chancesOf } from '../../core/chances'
import { replay } from '../../core/replay'
import { banded } from '../character/banding'
import { checkAction } from '../tasks/new-task'
import { TestTable } from '../testing'

const totals = (scene) => scene.table.memory.tasks[0].attempts.map(({ total }) => total)

describe('the barred door', () => {
  const door = { attribute: 'strength', skill: 'crafts', tn: 12 }
  const kick = () =>
    new TestTable({ a: { strength: 2, crafts: 1 }, b: { strength: 2, crafts: 2 } }).do(
      'a check',
      [7],
      door,
    )

  test('the second kick reads the same dice, and only both together break it', () => {
    const scene = kick().do('b try-task').do('band-task')
    expect(totals(scene)).toEqual([10, 11, 13])
    expect(scene.log).toContain('b and a total 13 against TN 12: the prize, Margin 1')
  })

  test('a band keeps each member’s modifiers and tools, however it is formed', () => {
    const cast = { a: { strength: 3 }, b: { strength: 3, gear: 'crowbar (helps with crafts)' } }
    const tried = new TestTable(cast).do('a check', ['3+3'], { ...door, modifier: 4 })
    tried.do('b try-task', [], { 'edges-b': true }).do('band-task').do('band-task')
    const together = { ...door, modifier: 4, company: 'band', 'edges-b': true }
    const banded = new TestTable(cast).do('a check', ['3+3'], together)
    expect([totals(tried), totals(banded)]).toEqual([[13, 10, 15], [15]])
  })

  test('new circumstances bring new dice', () => {
    expect(totals(kick().do('reroll-task', [11]))).toEqual([14])
  })

  test('closing the task clears the dice', () => {
    expect(() => kick().do('close-task').do('b try-task')).toThrow('No task is open')
  })
})

describe('Resting Actions', () => {
  const listen = { attribute: 'wits', skill: 'empathy', tn: 9 }

  test('turn the darker die to six', () => {
    expect(totals(new TestTable({ a: {} }).do('a check', ['2+4'], listen).do('rest-task'))).toEqual(
      [10],
    )
  })

  test('ask for the lighter die if only the sum was typed', () => {
    const scene = new TestTable({ a: {} }).do('a check', [6], listen)
    expect(() => scene.do('rest-task', [], { lighter: 6 })).toThrow('at most 5')
    expect(totals(scene.do('rest-task', [], { lighter: 4 }))).toEqual([10])
  })

  test('fail for good', () => {
    const scene = new TestTable({ a: {}, b: { wits: 3 } }).do('a check', ['5+1'], {
      ...listen,
      manner: ['resting'],
    })
    expect(totals(scene)).toEqual([7])
    expect(() => scene.do('b try-task')).toThrow('failed for good')
  })

  test('can be rolled again after a tie', () => {
    const scene = new TestTable({ a: {} }).do('a check', ['1+3'], {
      ...listen,
      manner: ['resting'],
    })
    expect(totals(scene.do('reroll-task', ['2+5']))).toEqual([11])
  })

  test('are 2D6+3 for a gnome, or add 1D6−3 after the fact', () => {
    const gnome = () => new TestTable({ a: { race: 'gnome' } })
    expect(totals(gnome().do('a check', [8], { ...listen, manner: ['resting'] }))).toEqual([11])
    expect(totals(gnome().do('a check', [8], listen).do('rest-task', [5]))).toEqual([10])
  })
})

test.each([
  [[4, 3], 6],
  [[1, 4, 3], 6],
  [[2, -3], 2],
  [[-1, -2], -1],
])('banding %j gives %i', (bonuses, bonus) => {
  expect(banded(bonuses)).toBe(bonus)
})

test.each([
  [3, 12, '=14', 'the prize, Margin 2'],
  [0, 12, 9, 'the danger, Failure Margin 3'],
  [3, 9, 6, 'a tie'],
  [2, 10, 8, 'a tie'],
  [1, 8, 7, 'a tie'],
  [-4, 3, 7, 'a tie'],
])('a bonus of %i at TN %i, with dice %s, is %s', (wits, tn, dice, verdict) => {
  const scene = new TestTable({ a: { wits } })
  expect(scene.do('a check', [dice], { tn }).log).toContain(verdict)
})

test('the whole troupe reads one roll', () => {
  const scene = new TestTable({
    a: { wits: 3 },
    b: { vigilance: 2 },
    donkey: { like: 'Donkey', role: 'companion' },
  })
  expect(totals(scene.do('a check', [4], { tn: 10, company: 'each' }))).toEqual([7, 6])
})

test.each([
  ['strength', 'deceit', 4],
  ['dexterity', 'empathy', 2],
  ['speed', 'larceny', 2],
  ['intelligence', 'larceny', 0],
  ['wits', 'deceit', 2],
  ['charisma', 'empathy', 3],
])('%s goes with %s for %i', (attribute, skill, bonus) => {
  const scene = new TestTable({
    a: { str: 1, spd: 1, int: -1, wits: -1, cha: 1, deceit: 3, empathy: 2, larceny: 1 },
  })
  expect(totals(scene.do('a check', [7], { attribute, skill }))).toEqual([7 + bonus])
})

test.each([
  [0, 2, 9, { Danger: 26, Tie: 4, Prize: 6 }],
  [-1, 5, 12, { Danger: 36 }],
])(
  'a bonus of %i against an NPC’s %i has TN %i, and shows its chances',
  (wits, theirs, tn, ways) => {
    const { table } = new TestTable({ a: { wits }, npc: { role: 'foe', wits: theirs } })
    const { question } = replay(checkAction.run(table, table.character('a')), {
      resister: 'npc',
    }).waitingFor
    expect(question.against.terms.reduce((sum, { value }) => sum + value, 0)).toBe(tn)
    expect(
      Object.fromEntries(
        chancesOf(question).map(({ label, chance }) => [label, Math.round(chance * 36)]),
      ),
    ).toEqual(ways)
  },
)

test('when an NPC starts it, the player still rolls', () => {
  const scene = new TestTable({ a: { vigilance: 1 }, thief: { role: 'foe', larceny: 2 } })
  scene.do('thief check', [9], { attribute: 'dexterity', skill: 'larceny', resister: 'a' })
  expect(scene.log).toBe('Wits + Vigilance: a totals 10 against TN 9: the prize, Margin 1.')
})

test('a secret roll is logged for the Judge alone', () => {
  const { table } = new TestTable({ a: {} }).do('a activity', [7], { activity: 'Judge a service' })
  expect(table.events.map(({ audience }) => audience)).toEqual(['gm'])
})

test('a speciality and a tool count only when they are ticked', () => {
  const cast = { a: { knacks: 'Specialist (fires)', gear: 'tinder box' } }
  const fire = { activity: 'Start a fire' }
  expect(totals(new TestTable(cast).do('a activity', [7], fire))).toEqual([7])
  expect(totals(new TestTable(cast).do('a activity', [7], { ...fire, 'edges-a': true }))).toEqual([
    11,
  ])
})

test.each([
  ['Make a cypher', [1, 2, 3, 4, 5], [8, 9, 10, 11, 12]],
  ['Use a cypher', [1, 2, 3, 4, 5], [9, 11, 13, 15, 17]],
  ['Crack a cypher', [1, 2, 3, 4, 5], [10, 13, 16, 19, 22]],
  ['Brew poison', [6], [13]],
])('%s at %j has TNs %j', (activity, scales, tns) => {
  const tnAt = (scale) =>
    new TestTable({ a: {} }).do('a activity', [7], { activity, scale }).table.memory.tasks[0].tn
  expect(scales.map(tnAt)).toEqual(tns)
})

test('a picked pocket pays by the Margin', () => {
  const scene = new TestTable({ a: { larceny: 3 } }).do('a activity', [11, '3+4'], {
    activity: 'Pick a pocket',
  })
  expect(scene.read('a', 'cp')).toBe(105)
})

test('an open task is gone by the next day, and once a fight starts', () => {
  const tried = () => new TestTable({ a: {}, b: {} }).do('a check', [7])
  const [overnight, attacked] = [tried(), tried().fight()]
  overnight.table.now += 24 * 3600
  for (const scene of [overnight, attacked]) {
    expect(() => scene.do('b try-task')).toThrow('No task is open.')
  }
})
