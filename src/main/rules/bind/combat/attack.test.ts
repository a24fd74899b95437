import { describe, expect, test } from 'vitest'
import { drOf, layersAgainst } from '../character/armour'
import { damageDice, diceForTotal } from '../model/damage-dice'
import { TestTable } from '../testing'

/** Neither has luck, and every blow of 6 shows whether armour counted. */
function duel(pc, npc) {
  return new TestTable({
    pc: { 'max hp': 20, fp: 0, ...pc },
    npc: { role: 'foe', 'max hp': 20, ...npc },
  }).fight()
}

const wounds = (scene) => [scene.sheet('pc').wounds, scene.sheet('npc').wounds]

describe('one roll settles an attack', () => {
  test.each([
    [13, [0, 6]],
    [12, [0, 3]],
    [9, [3, 0]],
    [7, [6, 0]],
  ])('against Att 10, both in partial leather, a total of %i wounds %j', (total, expected) => {
    const scene = duel(
      { armour: 'partial leather', brawl: 1 },
      { armour: 'partial leather', att: 10 },
    )
    expect(wounds(scene.do('pc attack', [`=${total}`, 6]))).toEqual(expected)
  })

  test.each([
    [9, [6, 0]],
    [11, [0, 3]],
    [14, [0, 3]],
    [15, [0, 6]],
  ])(
    'unarmoured against Covering 5, a total of %i wounds %j, whoever starts it',
    (total, expected) => {
      for (const line of ['pc attack', 'npc attack']) {
        const scene = duel({ brawl: 3 }, { armour: 'complete leather', att: 10 })
        expect(wounds(scene.do(line, [`=${total}`, 6]))).toEqual(expected)
      }
    },
  )

  test('a Failure Margin of 3 gets round partial armour', () => {
    expect(duel({ armour: 'partial chain' }, { att: 12 }).do('pc attack', [9, 6]).log).toContain(
      'npc lands a Vitals Shot on pc',
    )
  })

  test('on a tie the player has both hurt, or neither', () => {
    expect(wounds(duel({}, { att: 10 }).do('pc attack', [10]))).toEqual([0, 0])
    expect(
      wounds(
        duel({ armour: 'partial leather' }, { att: 10 }).do('pc attack', [10, 4, 5], {
          tie: 'both',
        }),
      ),
    ).toEqual([2, 4])
  })

  test.each([
    ['', 11, 3],
    ['', 12, 6],
    ['Precise Strike', 11, 6],
  ])('with “%s”, a total of %i on Att 9 and Covering 3 deals %i', (knacks, total, lost) => {
    expect(
      wounds(
        duel({ knacks }, { armour: 'partial leather', att: 9 }).do('pc attack', [total, 6]),
      )[1],
    ).toBe(lost)
  })

  test('a foe who flanks raises the TN that the player rolls against', () => {
    expect(
      wounds(duel({}, { att: 7 }).do('npc attack', [8, 2], { circumstances: ['flank'] })),
    ).toEqual([2, 0])
  })

  test('dodging costs 1 AP and wounds nobody', () => {
    const scene = duel({ athletics: 2, weapon: 'greatsword' }, {}).do('npc attack', [7], {
      defence: 'dodge',
    })
    expect([scene.apOf('pc'), ...wounds(scene)]).toEqual([2, 0, 0])
  })

  test('an attack starts a fight if there is none, and keeps the foe’s numbers from the players', () => {
    const scene = new TestTable({ pc: {}, npc: { like: 'Soldier' } }).do('pc attack', [12, 6])
    expect(scene.table.fight.fighters).toEqual(['pc', 'npc'])
    expect(scene.table.events.at(-1)).toMatchObject({
      text: 'pc hits npc: 6 Damage.',
      detail: expect.stringContaining('4 stopped by partial chain'),
    })
  })
})

describe('Damage', () => {
  test('meets armour first, then luck, then flesh', () => {
    const scene = new TestTable({ a: { strength: 3, armour: 'partial leather' } })
    scene.do('a damage', [], { damage: '10' })
    expect([scene.read('a', 'fp'), scene.sheet('a').wounds]).toEqual([0, 2])
    expect(scene.do('a damage', [], { damage: '7' }).sheet('a').wounds).toBe(6)
    expect(new TestTable({ a: {} }).do('a damage', [], { damage: '6' }).sheet('a')).toMatchObject({
      fpSpent: 5,
      wounds: 1,
    })
  })

  test('stacks into more dice', () => {
    expect([4, 7, 9].map(damageDice)).toEqual(['2D6', '2D6+3', '3D6+1'])
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13].map(diceForTotal).join(' ')).toBe(
      '1 1D6−2 1D6−1 1D6 1D6+1 1D6+2 1D6+3 2D6 2D6+1 3D6 3D6+1',
    )
  })

  test('is stopped by banded layers, each with its own Covering', () => {
    const layers = (...drs) => drs.map((dr) => ({ source: '', dr, covering: dr === 5 ? 3 : 5 }))
    expect([layers(5, 2), layers(4, 2), layers(5, 4, 2)].map(drOf)).toEqual([6, 5, 8])
    expect(drOf(layersAgainst(layers(5, 4, 2), 3))).toBe(5)
  })

  test('never finds a lavaman’s vitals', () => {
    const scene = new TestTable({ pc: { brawl: 9 }, npc: { like: 'Lavaman' } }).do(
      'pc attack',
      [12, 6],
    )
    expect(scene.sheet('npc').wounds).toBe(0)
  })
})

describe('Action Points', () => {
  const penalties = (scene) =>
    scene.table.events.flatMap(({ detail }) =>
      detail ? [/Negative AP (−\d)/.exec(detail)?.[1] ?? '0'] : [],
    )

  test('run below zero in forced defence, and the penalty is read before paying', () => {
    const scene = duel({ speed: 1, weapon: 'greatsword' }, { speed: 1 })
    const left = [4, 4, 6, 9].map((dice) => scene.do('npc attack', [dice]).apOf('pc'))
    expect(left).toEqual([1, -2, -5, -8])
    expect(penalties(scene)).toEqual(['0', '0', '−2', '−5'])
    expect(scene.do('next-round').apOf('pc')).toBe(4)
  })

  test('a longsword tires twice as fast as a fist, and nobody starts an action at 0', () => {
    const scene = duel({ speed: 1, weapon: 'longsword' }, { speed: 1 })
    const left = [5, 5, 5, 7].map((dice) => [
      scene.do('npc attack', [dice]).apOf('pc'),
      scene.apOf('npc'),
    ])
    expect(left).toEqual([
      [2, 3],
      [0, 2],
      [-2, 1],
      [-4, 0],
    ])
    expect(() => scene.do('npc attack', [9])).toThrow('npc has 0 AP')
  })

  test('three defences from 0 AP take 0, −1 and −2', () => {
    const scene = duel({ speed: -3 }, {})
    for (const dice of [7, 8, 9]) scene.do('npc attack', [dice])
    expect(penalties(scene)).toEqual(['0', '−1', '−2'])
  })
})

describe('circumstances', () => {
  const bonusIn = (circumstances, pc) => {
    const { detail } = duel(pc, { role: 'foe', abilities: 'undead', att: 30 })
      .do('pc attack', [7, 1], { circumstances })
      .table.events.at(-1)
    return Number(/: (\d+) against/.exec(detail)[1]) - 7
  }

  test.each([
    [['enclosed'], { weapon: 'shortsword' }, 1],
    [['enclosed'], { weapon: 'spear' }, 2],
    [['dark'], { wits: -1, brawl: 3 }, -1],
    [['dark'], { wits: 1, vigilance: 2, dexterity: 2, melee: 2, weapon: 'dagger' }, 3],
    [['dim'], { brawl: 2 }, 1],
    [['flank', 'above'], {}, 3],
    [[], { knacks: 'Brawler' }, 2],
    [[], { knacks: 'Weapon Master (longswords)', weapon: 'longsword' }, 3],
    [[], { knacks: 'Chosen Enemy (npcs)' }, 1],
    [['charge'], { knacks: 'Fast Charge' }, 1],
  ])('%j with %j gives %i', (circumstances, pc, bonus) => {
    expect(bonusIn(circumstances, pc)).toBe(bonus)
  })

  test('darkness stays for the next exchange', () => {
    const scene = duel({ brawl: 3 }, {}).do('pc attack', [7], { circumstances: ['dark'] })
    expect(wounds(scene.do('pc attack', [7]))).toEqual([0, 0])
  })

  test('among five blind allies, dice of 5 or less hit a friend', () => {
    const blind = () =>
      new TestTable({ a: {}, b: { fp: 0 }, c: {}, d: {}, e: {}, npc: { role: 'foe', att: 2 } }).do(
        'a condition',
        [],
        { condition: 'Blinded' },
      )
    expect(blind().do('a attack', [8, 5, 3]).sheet('b').wounds).toBe(3)
    expect(blind().do('a attack', [8, 6, 3]).sheet('npc').wounds).toBe(3)
  })
})

describe('Knacks', () => {
  test('Adrenaline Surge adds 1 Damage, once for each Knack in an Interval', () => {
    const scene = duel({ knacks: 'Adrenaline Surge' }, {})
    for (let round = 0; round < 2; round++)
      scene.do('pc attack', [9, 2], { circumstances: ['surge'] }).do('next-round')
    expect(wounds(scene)[1]).toBe(5)
  })

  test('a Berserker speeds up, then hits harder, then cools', () => {
    const scene = duel({ knacks: 'Berserker' }, {})
    const round = () => scene.do('pc attack', [7]).do('next-round').stats('pc')
    expect([round(), round()]).toMatchObject([
      { ap: 4, damage: '1D6' },
      { ap: 4, damage: '1D6+1' },
    ])
    expect(scene.do('next-round').stats('pc')).toMatchObject({ ap: 3, damage: '1D6' })
  })

  test('Cutting Swing carries the dice on, for no AP', () => {
    const weak = { role: 'foe', 'max hp': 2 }
    const scene = new TestTable({
      pc: { knacks: 'Cutting Swing' },
      a: weak,
      b: weak,
      c: { ...weak, att: 9 },
    })
    scene.do('pc attack', [9, 3, 3], { target: 'a' })
    expect(['a', 'b', 'c'].map((id) => scene.read(id, 'hp'))).toEqual([-1, -1, 2])
    expect(scene.apOf('pc')).toBe(2)
  })

  test('Last Stand gives AP for a wound, and Stunning Strike takes them', () => {
    expect(duel({ knacks: 'Last Stand' }, {}).do('npc attack', [3, 2]).apOf('pc')).toBe(5)
    expect(
      duel({ knacks: 'Stunning Strike, Lucky', speed: 1 }, {})
        .do('pc attack', [9, 2], { circumstances: ['stun'] })
        .apOf('npc'),
    ).toBe(0)
  })
})
