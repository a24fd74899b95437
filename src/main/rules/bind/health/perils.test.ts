import { describe, expect, test } from 'vitest'
import { moveOf } from '../character/numbers'
import { TestTable } from '../testing'
import { nerveOf } from '../turns/morale'

const PC = { 'max hp': 20, fp: 0 }
const FOE = { role: 'foe', 'max hp': 20 }

const facing = (npc, pc = {}) => new TestTable({ pc: { ...PC, ...pc }, npc }).fight()
const effects = (scene, id) => scene.sheet(id).effects.map(({ name }) => name)

describe('hazards', () => {
  test.each([
    [2, false, 0, true],
    [5, false, 2, false],
    [5, true, 5, false],
  ])('acid of %i on partial leather (submerged: %s) deals %i', (strength, isUnder, lost, lasts) => {
    const scene = new TestTable({ pc: { ...PC, armour: 'partial leather' } })
    scene.do('pc acid', [], { strength, submerged: isUnder ? ['yes'] : [] })
    expect([scene.sheet('pc').wounds, scene.sheet('pc').gear.length > 0]).toEqual([lost, lasts])
  })

  test.each([
    ['partial leather', 9, 1],
    ['partial leather', 11, 0],
    ['complete leather', 9, 0],
  ])('a thicket slows, and in %s a %i gives %i EP', (armour, dice, ep) => {
    const scene = facing(FOE, { armour }).do('pc thicket', [dice])
    expect([scene.read('pc', 'ep'), moveOf(scene.sheet('pc'))]).toEqual([ep, 1])
  })
})

describe('creature abilities', () => {
  test('acid spray burns for the rounds rolled, through armour', () => {
    const scene = facing({ like: 'Mutated slug' }, { armour: 'complete plate' })
    scene.do('npc acid-spray', [2]).do('next-round').do('next-round').do('next-round')
    expect([scene.sheet('pc').wounds, effects(scene, 'pc')]).toEqual([2, []])
  })

  test.each([
    [9, 0],
    [11, 3],
  ])('gas gives 4 EP, and a %i leaves %i AP', (dice, ap) => {
    const scene = facing({ like: 'Watcher' }).do('npc gas', [dice])
    expect([scene.read('pc', 'ep'), scene.apOf('pc')]).toEqual([4, ap])
  })

  test('a web holds at 8 + Strength, less its age', () => {
    const scene = facing({ ...FOE, abilities: 'web', strength: 3 }).do('npc web', [], { age: 2 })
    expect(effects(scene.do('pc break-free', [9]), 'pc')).toEqual(['Webbed'])
    expect(effects(scene.do('pc break-free', [10]), 'pc')).toEqual([])
  })

  test('fiery breath adds its MP, and reaches twice its HP', () => {
    const drake = () => facing({ ...FOE, abilities: 'fiery breath', fire: 1 })
    const scene = drake().do('npc fiery-breath', [3], { mana: 2 })
    expect([scene.sheet('pc').wounds, scene.read('npc', 'mp'), scene.apOf('npc')]).toEqual([
      5, 1, 0,
    ])
    expect(() => drake().map({ pc: 0, npc: 41 }).do('npc fiery-breath')).toThrow('the range is 40')
  })

  test.each([
    [{ speed: 1 }, [], 9],
    [{ strength: 2 }, [11], 9],
    [{ strength: 2 }, [9], 3],
  ])('a winged %j that rolls %j has a Move of %i', (traits, dice, move) => {
    const scene = facing({ ...FOE, abilities: 'wings', ...traits }).do('npc take-off', dice)
    expect(moveOf(scene.sheet('npc'))).toBe(move)
  })

  test.each(['pc attack', 'npc attack'])('a tied “%s” wounds the viscid, and sticks', (line) => {
    const scene = facing({ ...FOE, abilities: 'viscid', att: 9 }, { weapon: 'shortsword' })
    scene.do(line, ['=9', 3])
    expect([scene.sheet('npc').wounds, effects(scene, 'pc')]).toEqual([4, ['Weapon stuck']])
  })

  test('stirges give EP for Damage, and lay an egg in secret', () => {
    const scene = facing({ like: 'Stirges' }).do('npc attack', [1])
    expect([scene.sheet('pc').wounds, scene.read('pc', 'ep')]).toEqual([0, 1])
    expect(scene.table.events.at(-1)).toMatchObject({
      text: 'A stirge has laid an egg in pc.',
      audience: 'gm',
    })
  })
})

describe('mishaps', () => {
  const trio = (pc, npc = {}) =>
    new TestTable({ pc: { ...PC, ...pc }, ally: PC, npc: { ...FOE, ...npc } }).fight()

  test.each([
    [[11, 3], 5],
    [[12], 0],
  ])('a weapon knocked away flies at whoever acts next, who rolls %j', (dice, lost) => {
    const scene = trio({ speed: 1, knacks: 'Disarm' }, { weapon: 'dagger' })
    expect(scene.do('pc disarm', ['6+6', ...dice]).sheet('ally').wounds).toBe(lost)
  })

  test('a hagbut that bursts catches those beside it', () => {
    const scene = trio({ gear: 'hagbut, 3 powder charges' }).map({ pc: 0, ally: 1, npc: 9 })
    scene.do('pc shoot', [7, 10, 4])
    expect(['pc', 'ally', 'npc'].map((id) => scene.sheet(id).wounds)).toEqual([10, 4, 0])
  })
})

describe('Knacks', () => {
  test('Mighty Draw eases a bow, and sends a tied shot on to a nearer foe', () => {
    const pc = { gear: 'light bow, 5 arrows', knacks: 'Mighty Draw' }
    const scene = new TestTable({ pc, far: FOE, near: FOE })
      .fight()
      .map({ pc: 0, far: 10, near: 3 })
    scene.do('pc shoot', [9, 4], { target: 'far', stray: 'near' })
    expect([scene.sheet('far').wounds, scene.sheet('near').wounds]).toEqual([0, 4])
    expect(scene.apOf('pc')).toBe(1)
  })

  test('Psycho unnerves those who think, but not beasts', () => {
    const [man, wolf] = [{ role: 'foe' }, { like: 'Wolf' }].map((foe) => ({ ...foe, 'max hp': 8 }))
    const { table } = new TestTable({ pc: { knacks: 'Psycho' }, man, wolf })
      .fight()
      .do('morale', [7])
    const nerves = ['man', 'wolf'].map((id) => nerveOf(table, table.character(id)))
    expect(nerves).toEqual(['flees', 'attacks'])
  })
})
