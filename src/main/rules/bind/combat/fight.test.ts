import { describe, expect, test } from 'vitest'
import { expireEffects } from '../../core/conditions/lasting'
import { seeded } from '../../core/dice/random'
import { play, rolling } from '../../core/play'
import { scripted } from '../../core/testing/script'
import { isDown } from '../character/pools'
import { fallDice } from '../health/hazards'
import { TestTable } from '../testing'
import { panels } from '../views/panels'
import { flow } from './flow'

const FOE = { role: 'foe' }
const tracked = ({ table }) => flow.tracker(table)
const lastDetail = ({ table }) => table.events.findLast(({ detail }) => detail).detail
const effectsOn = (scene, id) => scene.sheet(id).effects.map(({ name }) => name)

describe('order', () => {
  test('goes round the players and then the foes, and lists who could cut in first', () => {
    const scene = new TestTable({ npc: { ...FOE, speed: 1 }, a: {}, b: { wits: 1 } }).fight()
    expect(tracked(scene).fighters.map(({ id }) => id)).toEqual(['npc', 'b', 'a'])
    const turns = ['a', 'b', 'npc'].map((id) => tracked(scene.do(`${id} spend-ap`)).acting)
    expect(turns).toEqual(['b', 'npc', 'a'])
  })

  test('an interruption goes to the cheaper action, and at last to the dice', () => {
    const cast = { a: { weapon: 'longsword' }, b: {}, c: {} }
    expect(tracked(new TestTable(cast).fight().do('interrupt', [], { who: 'b' })).acting).toBe('b')
    expect(
      tracked(new TestTable(cast).fight().do('interrupt', [3, 3, 2, 5], { who: 'b', target: 'c' }))
        .acting,
    ).toBe('c')
  })

  test('Speed −3 acts last, and Speed −4 every other round', () => {
    const scene = new TestTable({ slow: { speed: -3 }, slower: { speed: -4 }, a: {} }).fight()
    expect(tracked(scene).acting).toBe('a')
    expect(tracked(scene.do('a spend-ap', [], { ap: 3 })).acting).toBe('slow')
    expect(tracked(scene.do('slow spend-ap')).acting).toBeNull()
    expect(tracked(scene.do('next-round')).fighters.filter(({ spent }) => spent)).toEqual([])
  })

  test('Move 8 and 4 AP make 32 steps', () => {
    const { table } = new TestTable({ wolf: { like: 'Wolf' } }).fight()
    expect(flow.reach(table, table.character('wolf')).at(-1)).toEqual({
      distance: 32,
      cost: '4 AP',
    })
  })

  test('foes’ attacks queue up against the luckiest, and name who rolls', () => {
    const scene = new TestTable({ a: {}, b: { charisma: 2 }, x: FOE, y: FOE }).fight()
    scene.table.character('b').player = 'Ann'
    const queue = () =>
      panels(scene.table)[0].blocks[0].items.map(({ text, detail }) => `${text}: ${detail}`)
    scene.do('declare', [], { 'target-y': 'a' })
    expect(queue()).toEqual(['x attacks b: Ann rolls', 'y attacks a: a rolls'])
    scene.do('x attack', [7], { target: 'b' })
    expect(queue()).toEqual(['y attacks a: a rolls'])
  })

  test('an ambush that fails by 4 costs each ambusher 4 AP', () => {
    const scene = new TestTable({ a: {}, b: {}, npc: { ...FOE, wits: 3 } }).do('ambush', [6])
    expect(['a', 'b', 'npc'].map((id) => scene.apOf(id))).toEqual([-1, -1, 3])
  })
})

describe('projectiles', () => {
  const archer = { strength: 1, weapon: 'hunting bow', gear: '6 arrows' }

  test('an animal 20 steps off is TN 11, and pays nothing', () => {
    const scene = new TestTable({ a: archer, wolf: { like: 'Wolf' } }).do('a shoot', [11, 2], {
      steps: 20,
    })
    expect(lastDetail(scene)).toContain('12 against TN 11. 3 Damage')
    expect([scene.apOf('a'), scene.apOf('wolf'), scene.read('a', 'gear')]).toEqual([
      -1,
      4,
      '5 arrows',
    ])
  })

  test('a named distance stands for the campaign’s number of steps', () => {
    const scene = new TestTable({ a: archer, npc: FOE })
    scene.table.houseRules['long-distance-2'] = 40
    expect(lastDetail(scene.do('a shoot', [7], { distance: 'yelling distance' }))).toContain(
      'TN 15',
    )
  })

  test('a tie keeps the arrow and costs 1 AP', () => {
    const scene = new TestTable({ a: archer, npc: FOE }).do('a shoot', [10], { cover: 'wall' })
    expect([scene.apOf('a'), scene.read('a', 'gear')]).toEqual([2, '6 arrows'])
  })

  test('the player rolls to duck a foe’s arrow', () => {
    const scene = new TestTable({
      a: { vigilance: 2, knacks: 'Dodger' },
      npc: { like: 'Archer' },
    }).do('npc shoot', [7])
    expect(lastDetail(scene)).toBe(
      'a rolls. Dice 7, Vigilance +2, Dodger +1, 10 steps +2: 12 against TN 11',
    )
    expect(scene.apOf('a')).toBe(2)
  })

  test.each([
    ['javelin', 'Dice 12: 12 against TN 7. 5 Damage'],
    ['longsword', 'Dice 12, Longsword −2: 10 against TN 7. 6 Damage'],
  ])('a thrown %s', (weapon, working) => {
    const scene = new TestTable({ a: { weapon }, npc: FOE }).do('a shoot', [12, 6], {
      missile: weapon,
      steps: 3,
    })
    expect(lastDetail(scene)).toContain(working)
    expect(scene.ground.gear).toMatchObject([{ name: weapon }])
  })

  test('throwing a goblin takes 15 AP, at −2 for the load and −2 for the missile', () => {
    const scene = new TestTable({ a: { gear: 'goblin (weight 15)', speed: 2 }, npc: FOE }).do(
      'a shoot',
      [7],
      { missile: 'goblin', steps: 3 },
    )
    expect(lastDetail(scene)).toContain('Weight −2, Goblin −2')
    expect(scene.apOf('a')).toBe(3 - 15)
  })

  test('a crossbow takes 5 − Strength rounds to load', () => {
    const scene = new TestTable({
      a: { strength: 3, weapon: 'crossbow', gear: '4 bolts' },
      npc: FOE,
    })
    scene.do('a shoot', [2]).do('a reload').do('next-round')
    expect(() => scene.do('a shoot', [2])).toThrow('not loaded until round 3')
    scene.do('next-round').do('a shoot', [2])
    scripted(flow.end(scene.table))
    expect(scene.read('a', 'gear')).toBe('3 bolts')
  })

  test('a badly loaded hagbut bursts', () => {
    const scene = new TestTable({ a: { fp: 0, weapon: 'hagbut', gear: 'powder charge' }, npc: FOE })
    expect(scene.do('a shoot', [7, 4]).sheet('a').wounds).toBe(4)
  })
})

describe('manoeuvres', () => {
  test('a sneak attack ignores armour, and three Knacks make a perfect one +5', () => {
    const scene = new TestTable({
      a: { knacks: 'Perfect Sneak Attack, Lucky, Dodger', dexterity: 1 },
      npc: { like: 'Sun guard' },
    })
    expect(scene.do('a sneak-attack', [8, 2]).sheet('npc').wounds).toBe(3)
    expect(scene.table.events.at(-1).text).toContain('3 Damage')
  })

  test('a disarmed weapon flies as far as the first die', () => {
    const scene = new TestTable({
      a: { speed: 1, brawl: 3 },
      npc: { ...FOE, weapon: 'dagger' },
    }).do('a disarm', ['4+3'])
    expect([scene.read('npc', 'weapon'), scene.log]).toEqual([
      '',
      expect.stringContaining('flies 4 steps'),
    ])
  })

  test('a grab lets a grapple follow, which carries venom, until someone breaks free', () => {
    const scene = new TestTable({ a: {}, npc: { ...FOE, abilities: 'venom 1' } }).do(
      'npc grab',
      [3],
    )
    expect(scene.do('npc grapple', [3, 2, 2]).sheet('a')).toMatchObject({ fpSpent: 2, poisonEp: 3 })
    scene.do('a break-free', [10])
    expect([effectsOn(scene, 'a'), effectsOn(scene, 'npc')]).toEqual([[], []])
  })

  test('a guard must be beaten first, and is not hurt by it', () => {
    const scene = new TestTable({ ward: {}, guard: {}, npc: FOE }).do('guard guard')
    scene.do('npc attack', [3, 3, 4], { target: 'ward' })
    expect([scene.sheet('guard').fpSpent, scene.sheet('ward').fpSpent]).toEqual([0, 4])
  })

  test('a foe who fails to dodge a ram is prone, and 2 AP short next round', () => {
    const scene = new TestTable({ a: {}, npc: FOE })
      .do('a ram', [9], { answer: 'dodge' })
      .do('next-round')
    expect(scene.apOf('npc')).toBe(1)
  })
})

describe('hazards', () => {
  test.each([
    [3, -2, '0'],
    [3, 0, '1D6−2'],
    [3, 4, '1D6+2'],
    [6, -2, '1'],
    [6, 0, '1D6−1'],
    [1, 3, '1D6'],
    [3, 3, '1D6+1'],
    [6, 3, '1D6+2'],
  ])('a fall of %i steps at Strength %i deals %s', (steps, strength, dice) => {
    expect(fallDice(steps, strength)).toBe(dice)
  })

  test.each([
    [1, 'arc', 8],
    [1, 'straight', 9],
    [3, 'arc', 10],
    [3, 'straight', 13],
    [6, 'arc', 13],
    [6, 'straight', 19],
  ])('landing well after %i steps (%s) is TN %i', (steps, way, tn) => {
    expect(
      lastDetail(new TestTable({ a: { athletics: 9 } }).do('a fall', [12], { steps, way })),
    ).toContain(`TN ${tn}`)
  })

  test('three bags of caltrops are 3 in 6, and eighty aurochs deal 2D6', () => {
    const tread = (...dice) =>
      new TestTable({ a: {} }).do('a caltrops', dice, { bags: 3 }).sheet('a').fpSpent
    expect([tread(3, 5), tread(4)]).toEqual([3, 0])
    expect(
      new TestTable({ a: {} }).do('a stampede', [4, '2+2'], { herd: 80 }).sheet('a').fpSpent,
    ).toBe(4)
  })

  test('held breath weighs 1 more each round, until the fight ends', () => {
    const scene = new TestTable({ a: {} })
      .fight()
      .do('a condition', [], { condition: 'Holding breath' })
    expect(scene.do('next-round').do('next-round').stats('a').load).toBe(2)
    scripted(flow.end(scene.table), [], { ep: 0 })
    expect(scene.stats('a').load).toBe(0)
  })
})

describe('creatures', () => {
  test('a swarm is harder to hit as it dwindles, and loses 1 HP a blow', () => {
    const scene = new TestTable({ a: { strength: 3 }, rats: { like: 'Rats', swarm: 8 } })
    expect(scene.stats('rats').att).toBe(4)
    expect(scene.do('a attack', [5]).stats('rats').hp).toBe(7)
    expect(scene.set('rats', { hp: 1 }).stats('rats').att).toBe(11)
  })

  test('a swarm hurts only those with less Covering than it has HP', () => {
    const scene = new TestTable({ a: { armour: 'partial leather' }, b: {}, rats: { like: 'Rats' } })
    scene
      .do('rats attack', [], { target: 'a' })
      .do('next-round')
      .do('rats attack', [], { target: 'b' })
    expect([scene.sheet('a').fpSpent, scene.sheet('b').fpSpent]).toEqual([0, 1])
  })

  test('a blade splits an ooze, and a torch burns it', () => {
    const scene = new TestTable({ a: { torches: 1 }, ooze: { like: 'Ooze' } }).do('a attack', [9])
    scene.do('a attack', [12, 4], { target: 'ooze', weapon: 'torch' })
    expect(scene.table.characters('foe').map(({ id }) => scene.stats(id).hp)).toEqual([1, 1])
  })

  test('fangs hold on, stench chokes, and acid goes on burning', () => {
    expect(
      effectsOn(new TestTable({ a: {}, wolf: { like: 'Wolf' } }).do('wolf attack', [3, 2]), 'a'),
    ).toEqual(['Grappling wolf'])
    expect(
      new TestTable({ a: {}, it: { like: 'Basilisk' } }).do('it stench', [8]).sheet('a').ep,
    ).toBe(3)
    const scene = new TestTable({ a: {}, it: { like: 'Mutated slug' } }).do('it acid-spray', [2])
    expect(scene.do('next-round').do('next-round').do('next-round').sheet('a').fpSpent).toBe(2)
  })

  test.each([
    ['Sables', { ap: 3, load: 6, move: 8 }],
    ['Yonders', { ap: 4, load: 4, move: 8 }],
    ['Sylfs', { ap: 4, load: 4, move: 10 }],
  ])('a basilisk met in %s', (month, stats) => {
    const scene = new TestTable({ it: { like: 'Basilisk' } })
    scene.table.calendar = { ...scene.table.calendar, dateOf: () => ({ month }) }
    expect(scene.fight().stats('it')).toMatchObject(stats)
  })

  test('regeneration stops at half the creature’s HP', () => {
    const scene = new TestTable({ it: { ...FOE, abilities: 'regeneration', hp: 1 } }).fight()
    for (let round = 0; round < 5; round++) scene.do('next-round')
    expect(scene.stats('it').hp).toBe(4)
  })

  test.each([
    [5, [10, 8, 5], [undefined, undefined, 'wavers']],
    [8, [4, 2], ['flees', 'flees']],
  ])('Morale %i against HP %j', (dice, healths, notes) => {
    const scene = new TestTable(
      Object.fromEntries(healths.map((hp) => [`npc${hp}`, { ...FOE, 'max hp': hp }])),
    )
    expect(tracked(scene.fight().do('morale', [dice])).fighters.map(({ note }) => note)).toEqual(
      notes,
    )
  })

  test('a CR 24 monster kills two of ten CR 10 soldiers, and the other eight could deal 80', () => {
    const soldier = { role: 'companion', 'max hp': 10, att: 19 }
    const ids = Array.from({ length: 10 }, (_, index) => `s${index}`)
    const scene = new TestTable({
      it: { ...FOE, 'max hp': 231 },
      ...Object.fromEntries(ids.map((id) => [id, soldier])),
    })
    expect([scene.stats('it').cr, scene.stats('s0').cr]).toEqual([24, 10])
    for (const target of ids.slice(0, 3)) scene.do('it attack', [], { target })
    for (const id of ids.slice(3)) scene.do(`${id} attack`)
    expect(ids.filter((id) => isDown(scene.sheet(id)))).toEqual(['s0', 's1'])
    expect(scene.sheet('it').wounds).toBe(80)
  })
})

describe('dying', () => {
  const dying = () => new TestTable({ a: { hp: -3 }, medic: {} })

  test('at −3 HP the save is TN 10, and the saved wake with 1 HP when the Interval ends', () => {
    const scene = dying().do('a save', [11])
    expect([scene.stats('a').hp, isDown(scene.sheet('a'))]).toEqual([1, true])
    scene.table.now = 6 * 3600
    expireEffects(scene.table, scene.table.character('a'))
    expect(isDown(scene.sheet('a'))).toBe(false)
  })

  test('a tie maims, and kills below −5', () => {
    expect(dying().do('a save', [10, 5], { attribute: 'wits' }).sheet('a')).toMatchObject({
      wits: -5,
      isDead: false,
    })
    expect(dying().do('a save', [10, 6], { attribute: 'wits' }).sheet('a').isDead).toBe(true)
  })

  test('a failure is death', () => {
    expect(dying().do('a save', [9]).sheet('a').isDead).toBe(true)
  })
})

describe('a chase', () => {
  test('at TN 8, totals of 11, 9, 8 and 5', () => {
    const scene = new TestTable({
      a: { speed: 3 },
      b: { speed: 1 },
      c: {},
      d: { speed: -3 },
      npc: { ...FOE, speed: 1 },
    }).do('chase', [8])
    expect(scene.log).toMatch(
      /a totals 11.*escapes.*\n.*b totals 9.*picks the next Area.*\n.*c totals 8.*nothing changed.*\n.*d totals 5.*is caught/,
    )
    expect(scene.table.memory.chase.runnerIds).toEqual(['b', 'c'])
    const ep = () => ['a', 'b', 'c', 'd', 'npc'].map((id) => scene.sheet(id).ep)
    expect(ep()).toEqual([1, 0, 0, 1, 0])
    expect(scene.table.fight).not.toBeNull()
    scene.do('chase', [8]).do('end-chase')
    expect(ep()).toEqual([1, 2, 2, 1, 2])
  })

  test('at TN 6, a 7 is still chased and a 9 is away', () => {
    const scene = new TestTable({ a: {}, b: { athletics: 2 } }).do('chase', [7], { tn: 6 })
    expect(scene.table.memory.chase.runnerIds).toEqual(['a'])
    expect(scene.do('chase', [9]).table.memory.chase).toBeNull()
  })
})

test('the end of a fight brings the save, EP, loot and a carcass to harvest', () => {
  const scene = new TestTable({
    a: { cultivation: 3 },
    b: { hp: 0 },
    bandit: { like: 'Bandit', hp: 0 },
    bear: { like: 'Bear', hp: 0 },
  }).fight()
  scripted(flow.end(scene.table), [9, 10], { harvest: ['bear'] })
  expect([scene.sheet('a').ep, scene.stats('b').hp]).toEqual([1, 1])
  expect(scene.do('loot').do('pick-up-coins', [], { target: 'a' }).read('a', 'cp')).toBe(10)
  expect(scene.ground.gear.map(({ name, count }) => `${count} ${name}`)).toEqual([
    '10 ration',
    '1 Fire Ingredient',
    '1 flail',
  ])
})

test('plain tactics fight any mix of creatures to an end', () => {
  const dice = rolling(seeded(3))
  for (const like of ['Goblin', 'Archer', 'Ooze', 'Stirges', 'Watcher', 'Dragon', 'Wolf']) {
    const pc = { strength: 2, melee: 2, weapon: 'longsword' }
    const scene = new TestTable({
      a: pc,
      b: { ...pc, projectiles: 3, weapon: 'light bow', gear: '3 arrows' },
      dog: { like: 'War dog', role: 'companion' },
      x: { like },
      y: { like },
    }).fight()
    const isOver = () =>
      ['player', 'foe'].some((role) =>
        scene.table.characters(role).every(({ sheet }) => isDown(sheet)),
      )
    for (let round = 0; round < 60 && !isOver(); round++) play(flow.playRound(scene.table), dice)
    expect(isOver(), like).toBe(true)
  }
})
