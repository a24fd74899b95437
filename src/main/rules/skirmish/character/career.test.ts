import { describe, expect, test } from 'vitest'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { readFields, writeFields } from '../../core/testing/perform'
import { scripted } from '../../core/testing/script'
import { kit } from '../model/catalogue'
import { ALL_PROGRESSIONS, levelAt, standard, weightOf, xpToEnd } from '../model/progressions'
import { ruleset } from '../ruleset'
import { scene } from '../testing'
import { creatures } from './creatures'

const gainsOf = (name) => standard().classes.find((each) => each.name === name).gains

describe('classes and species', () => {
  test('X is D / 10, and P / 5 for the rest', () => {
    const vector = (hp, rest) => ({
      ...Object.fromEntries(ALL_PROGRESSIONS.map((each) => [each, rest])),
      hp,
    })
    expect([weightOf(vector(12, 5)), weightOf(vector(2, 0))]).toEqual([7.2, 0.2])
    expect(standard().classes.map(({ gains }) => weightOf(gains))).toEqual([4, 4.8, 4.2, 3.2])
  })

  test('each level takes twice the XP of the last', () => {
    expect([1, 2, 3, 4, 5].map((level) => xpToEnd(gainsOf('Fighter'), level))).toEqual([
      2000, 4000, 8000, 16000, 32000,
    ])
    expect([0, 1599, 1600, 6400].map((xp) => levelAt(gainsOf('Rogue'), xp))).toEqual([1, 1, 2, 4])
  })

  test.each([
    ['Human', 'Fighter', 0, [], [18, 60, 0, 8, 6, 0, 6]],
    ['Elf', 'Wizard', 4800, [1, 4], [14, 62, 37, 6, 3, 18, 12]],
    ['Orc', 'Priest', 2100, [5], [24, 61, 7, 8, 9, 4, 6]],
  ])('a %s %s with %i XP, rolling %j', (species, className, xp, rolls, numbers) => {
    const { table, act } = scene({ ann: { species, className, xp } })
    if (xp > 0) act('ann', 'level-up', {}, rolls)
    const values = readFields(ruleset, table, 'ann')
    const keys = ['hp', 'acc', 'mana', 'weaponPoints', 'armourPoints', 'spellPoints', 'db']
    expect(keys.map((key) => values[key])).toEqual(numbers)
    expect(() => act('ann', 'level-up')).toThrow(`ann has ${xp} XP`)
  })

  test('an edited class carries its characters along, and cannot be removed from under them', () => {
    const { table, run } = scene({ ann: { className: 'Rogue' } })
    run('edit-class', [], { which: 'Rogue', name: 'Thief', accuracy: 10 })
    expect(readFields(ruleset, table, 'ann')).toMatchObject({ class: 'Thief', acc: 65 })
    expect(() => run('remove-class', [], { which: 'Thief' })).toThrow('still used by ann')
    expect(() => run('new-class', [], { name: 'thief' })).toThrow('is taken')
  })

  test('editing a species neither raises the dead nor kills the wounded', () => {
    const sheet = { className: 'Fighter', species: 'Dwarf' }
    const { table, run } = scene({ ann: sheet, bo: sheet })
    run('new-species', [], { name: 'Dwarf' })
    const edit = (hp) => run('edit-species', [], { which: 'Dwarf', hp })
    const hpOf = (name) => readFields(ruleset, table, name).hp
    const full = hpOf('ann')
    table.character('ann').sheet.wounds = full
    table.character('bo').sheet.wounds = full - 1
    edit(2)
    expect([hpOf('ann'), hpOf('bo')]).toEqual([0, 11])
    edit(0)
    expect([hpOf('ann'), hpOf('bo')]).toEqual([0, 1])
  })

  test('a game may define its own species', () => {
    const { table, run } = scene({ ann: { className: 'Fighter' } })
    run('new-species', [], { name: 'Dwarf', hp: 1.5, movement: 9 })
    writeFields(ruleset, table, 'ann', { race: 'dwarf' })
    expect(readFields(ruleset, table, 'ann')).toMatchObject({ fhp: 23, mv: 9 })
  })

  test('the survivors split the XP of the beaten, rounded down', () => {
    const orc = { role: 'foe', worth: 101 }
    const { table, sheet } = scene({
      ann: {},
      bo: {},
      cy: { wounds: 8 },
      slain: { ...orc, wounds: 8 },
      fled: orc,
    })
    scripted(ruleset.flow.end(table))
    expect(['ann', 'bo', 'cy'].map((id) => sheet(id).xp)).toEqual([50, 50, 0])

    scripted(ruleset.flow.end(table))
    expect(sheet('ann').xp, 'a body pays only once').toBe(50)
  })
})

describe('a new adventurer', () => {
  function made(...answers) {
    const { table, run } = scene({})
    for (const each of answers) run('new-adventurer', [], { name: 'Ann', ...each })
    return table.characters('player').map(({ id }) => readFields(ruleset, table, id))
  }

  test('takes a class that the party lacks, and is armed', () => {
    expect(made({}, {}, {}, {}).map((each) => `${each.class}, ${each.weapon}`)).toEqual([
      'Fighter, longsword',
      'Wizard, quarterstaff',
      'Priest, mace',
      'Rogue, bow',
    ])
  })

  test('gets only the gear that the species can afford', () => {
    expect(made({ species: 'Elf' })).toMatchObject([
      { armour: 'leather coat, buckler', armourPoints: 1 },
    ])
  })

  test('may keep the points', () => {
    expect(made({ outfit: false })).toMatchObject([{ learned: '', weaponPoints: 8 }])
  })
})

describe('learning', () => {
  const pupil = (learned, weaponPoints, more = {}) => {
    const lesson = scene({ ann: { learned, xp: 1, ...more } })
    writeFields(ruleset, lesson.table, 'ann', { weaponPoints })
    return {
      ...lesson,
      learn: (name, answers) => lesson.act('ann', 'learn', { lesson: name, ...answers }),
    }
  }

  test('any one prerequisite is enough, with the points', () => {
    const { table, learn } = pupil(['dagger', 'shortsword'], 4)
    learn('longsword')
    expect(readFields(ruleset, table, 'ann')).toMatchObject({ weaponPoints: 0, weapon: '' })
    expect(() => pupil(['stick'], 9).learn('longsword')).toThrow('needs boken or shortsword')
    expect(() => pupil(['stick', 'spear'], 4).learn('halberd')).toThrow('costs 5 weapon points')
  })

  test('the cheapest ways to a longsword, a silver longsword and a bow', () => {
    const cheapest = (name) => {
      const { cost, needs } = kit.items.builtIn().find((each) => each.name === name)
      return cost + (needs.length > 0 ? Math.min(...needs.map(cheapest)) : 0)
    }
    expect(['longsword', 'silver longsword', 'bow'].map(cheapest)).toEqual([7, 10, 6])
  })

  test('a new character starts with what they learn', () => {
    const { table, learn } = pupil([], 3, { xp: 0 })
    for (const name of ['stick', 'boken']) learn(name)
    expect(readFields(ruleset, table, 'ann')).toMatchObject({ weapon: 'boken', pack: 'stick' })
  })

  test('a game may ask for the item, and for a guild', () => {
    const { table, learn, sheet } = pupil([], 3, { gear: 'dagger' })
    Object.assign(table.houseRules, { mustOwn: true, learningPlace: 'guild' })
    expect(() => learn('stick')).toThrow('must own')
    expect(() => learn('dagger')).toThrow('at a guild')
    learn('dagger', { guild: true })
    expect(sheet('ann').learned).toEqual(['dagger'])
  })
})

describe('wearing', () => {
  test.each([
    [{ wears: ['halberd'] }, 'shield', 'shield (B) taken by the halberd'],
    [{ wears: ['greaves', 'bracers'] }, 'plate', 'arms (E) taken by the bracers'],
    [{ slots: 'AG' }, 'cap', 'no head (H) slot'],
    [{ learned: ['longsword'] }, 'silver longsword', 'has not learned'],
  ])('%j rules out a %s', (sheet, name, reason) => {
    const { act } = scene({ ann: { learned: [name], ...sheet } })
    expect(() => act('ann', 'equip', { item: `New ${name}` })).toThrow(reason)
  })

  test('plate and bracers cannot be worn together', () => {
    const { table } = scene({ ann: {} })
    expect(() => writeFields(ruleset, table, 'ann', { armor: 'plate, bracers' })).toThrow(
      'arms (E)',
    )
  })

  test('an item must be of the wearer’s size', () => {
    const { act } = scene({ ann: { learned: ['cap'], gear: 'cap (L)' } })
    expect(() => act('ann', 'equip', { item: 'Cap (L)' })).toThrow(
      'The cap is Large, and ann is Medium.',
    )
  })
})

describe('fields', () => {
  const veteran = {
    className: 'Wizard',
    species: 'Elf',
    xp: 5000,
    hpRolls: [1, 4],
    learned: ['spark'],
    wounds: 3,
    manaSpent: 2,
  }

  test.each([...creatures(), { name: 'veteran', sheet: veteran }])(
    'hold all of a $name',
    ({ sheet }) => {
      const { table } = scene({ original: sheet, copy: {} })
      const values = readFields(ruleset, table, 'original')
      expect(writeFields(ruleset, table, 'copy', values)).toEqual([])
      expect(readFields(ruleset, table, 'copy')).toEqual(values)
      const [original, copy] = table
        .characters('player')
        .map((each) => ruleset.views.stats(table, each))
      expect(copy).toEqual(original)
    },
  )

  test('pack unlisted gear, and give back the spells that they do not know', () => {
    const { table } = scene({ ann: {} })
    const values = { Weapon: "Mage's Staff", Armor: 'cap; cloak', Spells: 'Spark, wish' }
    expect(writeFields(ruleset, table, 'ann', values)).toEqual(['wish'])
    expect(readFields(ruleset, table, 'ann')).toMatchObject({
      weapon: 'mage’s staff',
      armour: 'cap',
      pack: 'cloak',
      learned: 'spark',
    })
  })
})

test('a night on the Road restores all mana and a quarter of full HP, rounded up', () => {
  const campaign = newCampaign('skirmish', { sample: true })
  const lines = type(
    campaign,
    'end fight',
    'gudrun -12 hp',
    'gudrun -3 mana',
    'jory -14 hp',
    'end day',
  )
  expect(lines.filter((line) => line.includes('regains'))).toEqual([
    'Gudrun rests, and regains 5 HP and 3 mana.',
  ])
})
