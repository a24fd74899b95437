import { expect, test } from 'vitest'
import { seeded } from '../../core/dice/random'
import { play, rolling } from '../../core/play'
import { coveringOf } from '../character/armour'
import { maxMp } from '../character/pools'
import { sheetSchema } from '../model/sheet'
import { TestTable } from '../testing'
import { bestiary, creatures } from './creatures'

// Name, load, AP, Att, Damage, DR, vitals, HP, MP, Move, CR. Loads count a bow, arrows and daggers.
test.each([
  ['Auroch', 0, 4, 5, '2D6', 0, 0, 10, 0, 6, 3],
  ['Basilisk', 4, 4, 10, '2D6+1', 4, 15, 13, 0, 8, 15],
  ['Bear', 3, 4, 8, '2D6+1', 3, 13, 10, 0, 8, 10],
  ['Boar', 0, 3, 7, '1D6-1', 0, 0, 7, 0, 6, 0],
  ['Griffin', 1, 5, 10, '1D6+1', 0, 0, 7, 0, 10, 6],
  ['Mouthdigger', 2, 4, 9, '1D6+2', 2, 14, 8, 0, 3, 7],
  ['Raknid', 9, 3, 10, '2D6', 5, 15, 10, 0, 6, 13],
  ['Wolf', 0, 4, 9, '1D6-1', 0, 0, 5, 0, 8, 2],
  ['Woodspy', 3, 4, 12, '1D6+3', 0, 0, 9, 0, 3, 10],
  ['Umber hulk', 4, 3, 11, '2D6+1', 4, 16, 13, 0, 6, 15],
  ['Horse', 2, 4, 7, '1D6+2', 2, 12, 8, 0, 6, 5],
  ['Donkey', 3, 5, 8, '1D6+1', 3, 13, 7, 0, 8, 6],
  ['War dog', 0, 3, 9, '1D6-1', 0, 0, 5, 0, 10, 1],
  ['Farmer', 2, 3, 7, '2D6+1', 0, 0, 8, 0, 3, 2],
  ['Soldier', 6, 3, 11, '2D6', 4, 14, 8, 0, 3, 8],
  ['Sun guard', 6, 4, 11, '2D6', 5, 14, 8, 0, 3, 11],
  ['Archer', 3, 3, 9, '1D6+3', 0, 0, 8, 0, 3, 4],
  ['Dwarven soldier', 5, 3, 13, '1D6+2', 4, 16, 7, 0, 3, 9],
  ['Gnoll hunter', 5, 4, 12, '2D6', 3, 15, 8, 0, 3, 10],
  ['Goblin', 2, 3, 11, '1D6', 0, 0, 5, 0, 3, 2],
  ['Hobgoblin', 3, 4, 10, '2D6', 0, 0, 8, 0, 3, 5],
  ['Ogre', 4, 4, 10, '3D6+1', 0, 0, 11, 0, 3, 7],
  ['Armoured ogre', 5, 5, 8, '3D6', 4, 11, 11, 0, 3, 11],
  ['Dragon', 9, 5, 12, '2D6', 5, 17, 10, 6, 8, 21],
  ['Hag', 1, 2, 9, '1D6+1', 0, 0, 5, 11, 3, 3],
  ['Ghoul', 0, 2, 8, '1D6+1', 2, 13, 7, 0, 3, 3],
  ['Ghast', 0, 2, 9, '2D6+1', 5, 14, 8, 0, 3, 8],
  ['Lich', 0, 2, 7, '1D6+2', 6, 12, 6, 9, 3, 11],
  ['Rock man', 7, 0, 9, '2D6', 7, 14, 10, 0, 3, 11],
])('the typical %s', (like, load, ap, att, damage, dr, vitals, hp, mp, move, cr) => {
  const scene = new TestTable({ it: { like } })
  expect(scene.stats('it')).toMatchObject({ load, ap, att, damage, dr, hp, move, cr })
  expect(maxMp(scene.sheet('it'))).toBe(mp)
  expect(coveringOf(scene.sheet('it'))).toBe(vitals && vitals - att)
})

test.each([
  ['Raknid hatchlings', 7, 4, 3, 10],
  ['Stirges', 7, 6, 4, 13],
  ['Grottenolm', 7, 5, 4, 12],
  ['Ooze', 7, 3, 5, 10],
  ['Rats', 3, 6, 9, 10],
])('a typical swarm of %s', (like, hp, ap, att, cr) => {
  expect(new TestTable({ it: { like } }).stats('it')).toMatchObject({
    hp,
    ap,
    att,
    cr,
    damage: '1',
  })
})

test('the weakest goblin carries a dagger', () => {
  const scene = new TestTable({ it: { like: 'Goblin', strength: -2, weapon: 'dagger' } })
  expect(scene.stats('it')).toMatchObject({ load: 1, ap: 3, att: 9, damage: '1D6', hp: 4, cr: 2 })
})

test('an overloaded sun guard takes the Weight penalty, unless it is switched off', () => {
  const scene = new TestTable({
    it: { like: 'Sun guard', weapon: 'greatsword', armour: 'complete plate' },
  })
  expect(scene.stats('it')).toMatchObject({ load: 8, penalty: -1, ap: 3, att: 11, dr: 5 })
  scene.table.houseRules['weight-lowers-damage'] = false
  expect(scene.stats('it').damage).toBe('2D6+1')
  scene.table.houseRules['monsters-feel-weight'] = false
  expect(scene.stats('it')).toMatchObject({ penalty: 0, ap: 4, att: 12 })
})

test('CR stays as it was when a creature is wounded', () => {
  expect(new TestTable({ it: { like: 'Dragon', hp: 3 } }).stats('it')).toMatchObject({
    penalty: -3,
    cr: 21,
  })
})

test('every entry can be rolled, and keeps its links to Strength', () => {
  const dice = rolling(seeded(1))
  const goblinArms = new Set<string>()
  for (const { name } of creatures()) {
    const scene = new TestTable({ it: { like: name } })
    for (let roll = 0; roll < (name === 'Goblin' ? 40 : 8); roll++) {
      play(bestiary.vary!(scene.table, scene.table.character('it')), dice)
      const sheet = scene.sheet('it')
      expect(sheetSchema.safeParse(sheet).success).toBe(true)
      if (name === 'Goblin') goblinArms.add(`${sheet.strength} ${scene.read('it', 'weapon')}`)
    }
  }
  expect([...goblinArms].sort()).toEqual(['-1 javelin', '-2 dagger', '0 javelin'])
})
