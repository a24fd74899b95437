import { describe, expect, test } from 'vitest'
import { openBoard } from '../../core/board'
import { addEffect, expireEffects, wakingEffects } from '../../core/conditions/lasting'
import { attributeOf } from '../character/bonus'
import { onsetOf, potencyOf, rangeOf, targetsOf } from '../model/spell'
import { TestTable } from '../testing'
import { manaCost } from './caster'
import { spells } from './spellbook'

const MAGE = { air: 4, earth: 4, fate: 4, fire: 4, water: 4 }
const FOE = { role: 'foe' }

const spell = (name) => spells.builtIn().find((each) => each.name === name)

function cast(name, target, dice = [12], answers = {}, mage = MAGE) {
  return new TestTable({ mage, it: { ...FOE, ...target } })
    .fight()
    .do('mage cast', dice, { spell: name, target: 'it', ...answers })
}

const workingOf = ({ table }) => table.events.find(({ detail }) => detail).detail

test('there are 128 standard spells, and each can be cast', () => {
  expect(spells.builtIn()).toHaveLength(128)
  for (const { name, impacts, descriptors } of spells.builtIn()) {
    const rolls = descriptors.includes('Devious')
      ? []
      : impacts.filter(({ amount }) => amount === 'rolled' || amount.dice).map(() => 3)
    expect(
      cast(name, {}, [12, ...rolls], {}, { air: 9, earth: 9, fate: 9, fire: 9, water: 9 }).log,
    ).toContain(`casts ${name} on it, and it works`)
  }
})

test('range, targets, onset and potency follow from the cost', () => {
  expect(
    ['Wind Chill', 'Wind Blast', 'Hateful Cry', 'Gateway'].map((name) => rangeOf(spell(name))),
  ).toEqual(['20 steps', '16 steps', 'greeting distance', 'yelling distance'])
  expect(onsetOf(spell('Wheel of Fate')).name).toBe('a day')
  expect([potencyOf(spell('Wind Chill')), potencyOf(spell('Boke'))]).toEqual([3, 2])
  expect(targetsOf(spell('Vomit Mana')) * potencyOf(spell('Vomit Mana'))).toBe(108)
})

describe('the roll', () => {
  test('is Charisma and the Sphere against the target’s pair', () => {
    const scene = cast('Foot-Grab', { speed: 2, athletics: 2 }, [9], {}, { charisma: 2, earth: 1 })
    expect(workingOf(scene)).toContain('Dice 9, Charisma +2, Earth +1: 12 against TN 11')
    expect([scene.read('mage', 'mp'), scene.apOf('mage')]).toEqual([2, 1])
  })

  test('is the player’s when an NPC casts at them', () => {
    const scene = new TestTable({ pc: { athletics: 1 }, hag: { like: 'Hag' } }).do(
      'hag cast',
      [5, 4],
      {
        spell: 'Curse',
      },
    )
    expect(workingOf(scene)).toContain('pc rolls. Dice 5, Athletics +1: 6 against TN 12')
    expect(scene.read('pc', 'fp')).toBe(2)
  })

  test.each([
    ['Mana Void', { air: 1, fire: 1, mp: 1 }, 7],
    ['Mana Void', { air: 1, fire: 1, mp: 5 }, 11],
    ['Sloth', { ep: 1 }, 8],
    ['Sloth', { ep: 4 }, 11],
    ['Telekinetic Fist', {}, 7],
    ['Telekinetic Fist', { strength: 3 }, 10],
  ])('%s on %j is TN %i', (name, target, tn) => {
    expect(workingOf(cast(name, target))).toContain(`TN ${tn}.`)
  })

  test('Blessed Army on Charisma −2 is TN 9', () => {
    expect(workingOf(cast('Blessed Army', { charisma: -2 }, [12, 3]))).toContain('TN 9.')
  })

  test('a Divergent spell at TNs 7 and 14 half works on a 13', () => {
    const scene = cast('Miner’s Bane', {}, ['=13'], { 'second-tn': 14 })
    expect(scene.sheet('it')).toMatchObject({ ep: 4, effects: [] })
  })

  test('a Duplicated spell tries each target’s own TN on the same dice', () => {
    const scene = new TestTable({ mage: { air: 2 }, a: FOE, b: { ...FOE, athletics: 3 } }).fight()
    scene.do('mage cast', [7], { spell: 'Wind Blast', target: 'a' })
    expect([scene.apOf('a'), scene.apOf('b')]).toEqual([-1, 3])
  })

  test('close magic that loses costs a wound and no MP', () => {
    const scene = cast('Wind Chill', { att: 12 }, [7, 3], { assailant: 'it' }, { air: 1 })
    expect([scene.read('mage', 'mp'), scene.read('mage', 'fp')]).toEqual([3, 2])
  })
})

describe('the price', () => {
  test('missing MP become EP, even for a failure', () => {
    expect(cast('Wind Blast', {}, [2], {}, { air: 2, mp: 1 }).sheet('mage')).toMatchObject({
      mpSpent: 3,
      ep: 1,
    })
  })

  test('a spell above the caster’s Spheres is an objection, unless a Concoction lifts them', () => {
    const novice = { air: 1, gear: 'Concoction' }
    expect(() => cast('Wind Blast', {}, [12], {}, novice)).toThrow('needs Air at 2')
    expect(
      cast('Wind Blast', {}, [12], { aids: ['concoction'] }, novice).read('mage', 'gear'),
    ).toBe('')
  })

  test('Emphatic takes 1 MP off its own form', () => {
    const sheet = new TestTable({ a: { knacks: 'Emphatic (Detailed Warp)' } }).sheet('a')
    expect(
      ['Carrier Crow', 'Phantasm', 'Fear'].map((name) => manaCost(sheet, spell(name))),
    ).toEqual([2, 1, 2])
  })

  test('a Snap Caster uses Wits, for 1 AP less', () => {
    const scene = cast('Wind Chill', {}, [7], {}, { air: 1, wits: 2, knacks: 'Snap Caster' })
    expect([workingOf(scene), scene.apOf('mage')]).toEqual([expect.stringContaining('Wits +2'), 2])
  })
})

describe('effects', () => {
  test.each([
    [4, 2],
    [-2, 7],
  ])('Wind Chill on Strength %i, two steps off, leaves them %i off', (strength, q) => {
    const scene = new TestTable({ mage: MAGE, it: { ...FOE, strength } }).fight()
    scene.table.board = openBoard(
      { shape: 'pointy', diagonals: 'one' },
      { mage: { q: 0, r: 0 }, it: { q: 2, r: 0 } },
    )
    scene.do('mage cast', [12], { spell: 'Wind Chill' })
    expect([scene.table.board.cellOf('it').q, scene.apOf('it')]).toEqual([q, 0])
  })

  test('Choke passes armour and luck', () => {
    expect(cast('Choke', { armour: 'partial plate', fp: 4 }).sheet('it')).toMatchObject({
      wounds: 3,
      fpSpent: 0,
    })
  })

  test('Life spells band with Strength', () => {
    const strength = ({ table }) => attributeOf(table, table.character('it'), 'strength')
    const grown = cast('Brawlform', { strength: 2 })
    addEffect(grown.sheet('it'), {
      name: 'Greater Brawlform',
      changes: { strength: 3 },
      isBanded: true,
    })
    expect(strength(grown)).toBe(5)
    expect(strength(cast('Piglet Farm', { strength: -2 }))).toBe(-5)
  })

  test('a Devious spell is hidden from its target for half its onset', () => {
    const scene = cast('Wheel of Fate', {})
    expect(wakingEffects(scene.sheet('it'))).toEqual([])
    scene.table.now = 12 * 3600
    expireEffects(scene.table, scene.table.character('it'))
    expect(wakingEffects(scene.sheet('it'))).toMatchObject([{ name: 'Wheel of Fate' }])
  })

  test('a timed spell wears off on the clock', () => {
    const scene = cast('Sloth', { ep: 3 })
    const loadAt = (now) => {
      scene.table.now = now * 60
      expireEffects(scene.table, scene.table.character('it'))
      return scene.stats('it').load
    }
    expect([360, 720].map(loadAt)).toEqual([1, 3])
  })
})

test('a composed spell can be cast like any other', () => {
  const scene = new TestTable({ mage: { fire: 2, intelligence: 1 }, it: FOE })
  const parts = { sphere: 'fire', descriptors: ['Detailed'], effect: 'damage', name: 'Cinder Whip' }
  expect(scene.do('mage compose', [8], parts).table.content(spells).own).toEqual([])
  scene.do('mage compose', [10], parts).do('mage cast', [9, 4], { spell: 'Cinder Whip' })
  expect([scene.sheet('it').wounds, scene.read('mage', 'mp')]).toEqual([4, 1])
})

describe('a caster’s Knacks', () => {
  test.each([
    [{ hp: 5, fp: 0 }, 'Vengeful +2'],
    [{ hp: 3, fp: 0 }, 'Vengeful +3'],
    [{ hp: 3, fp: 1 }, undefined],
    [{ fp: 0 }, undefined],
  ])('Vengeful at %j gives %s', (state, term) => {
    const mage = { air: 1, knacks: 'Vengeful, Dodger, Brawler', ...state }
    expect(/Vengeful \+\d/.exec(workingOf(cast('Wind Chill', {}, [12], {}, mage)))?.[0]).toBe(term)
  })

  test('an Autophage keeps their MP, and tires', () => {
    const mage = { air: 1, knacks: 'Autophage' }
    const scene = cast('Wind Chill', {}, [12], { aids: ['autophage'] }, mage)
    expect([scene.read('mage', 'mp'), scene.read('mage', 'ep')]).toEqual([3, 1])
  })

  test('a Ritual Caster uses Intelligence, but not in a fight', () => {
    const mage = { fate: 1, intelligence: 3, knacks: 'Ritual Caster' }
    const answers = { spell: 'Little Blessing', target: 'mage', aids: ['ritual'] }
    expect(workingOf(new TestTable({ mage }).do('mage cast', [12, 3], answers))).toContain(
      'Intelligence +3',
    )
    expect(() => new TestTable({ mage }).fight().do('mage cast', [], answers)).toThrow('no time')
  })
})

test('a lavaman has no vitals for a dagger to find, but its hide does not stop Choke', () => {
  const lavaman = () => new TestTable({ mage: MAGE, it: { like: 'Lavaman' } })
  expect(lavaman().do('mage sneak-attack', [12, 4]).sheet('it').wounds).toBe(0)
  const choke = { spell: 'Choke', target: 'it', modifier: 10 }
  expect(lavaman().do('mage cast', [12], choke).sheet('it').wounds).toBe(3)
})
