import { expect, test } from 'vitest'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { seeded } from '../core/dice/random'
import { startFight } from '../core/fight'
import { play, rolling } from '../core/play'
import { readFields, writeFields } from '../core/testing/perform'
import { tableWith } from '../core/testing/script'
import { creatures } from './character/creatures'
import { isOut } from './character/numbers'
import { ruleset } from './ruleset'
import { scene } from './testing'

const everyone = [...creatures().templates, ...creatures().foes]

test('the starter figures have their listed HP, Dodge and armour', () => {
  const table = tableWith(ruleset)
  const numbers = everyone.map((entry) => {
    const { hp, dodge, armour } = ruleset.views.stats(table, table.add({ ...entry, role: 'foe' }))
    return `${hp}/${dodge}/${armour}`
  })
  expect(numbers.join(' ')).toBe(
    '25/9/3 25/9/2 30/8/3 20/8/1 15/9/1 20/9/0 25/8/0 20/8/1 25/8/3 25/8/3 20/9/1 20/8/1 40/7/3',
  )
})

test.each(everyone)('the fields hold all of a $name', ({ sheet }) => {
  const table = tableWith(ruleset, { original: sheet, copy: {} })
  expect(writeFields(ruleset, table, 'copy', readFields(ruleset, table, 'original'))).toEqual([])
  expect(table.character('copy').sheet).toEqual(sheet)
})

test('typed lists are read loosely, and give back what is not known', () => {
  const table = tableWith(ruleset, { ann: {} })
  const values = {
    DX: '+12',
    Weapon: 'Sword; laser',
    Armor: '3',
    Skills: 'guns: 13, stealth 11, luck',
    Attack: 'Claws (D6 + 1)',
  }
  expect(writeFields(ruleset, table, 'ann', values)).toEqual(['luck'])
  expect(table.character('ann').sheet).toMatchObject({
    agi: 12,
    gear: [{ name: 'sword', place: 'hand' }, { name: 'laser' }],
    hide: 3,
    skills: { Guns: 13, Stealth: 11 },
    natural: { name: 'Claws', damage: '1d6+1' },
  })
})

test.each([true, false])('plain tactics finish a fight of every figure (map: %s)', (hasMap) => {
  for (let seed = 0; seed < 20; seed++) {
    const cast = everyone.map(({ name, sheet }, index) => {
      const isFoe = (index + seed) % 2 === 0
      return [
        name,
        {
          ...structuredClone(sheet),
          role: isFoe ? 'foe' : 'player',
          ...(hasMap && { at: [isFoe ? 0 : 12, index] }),
        },
      ]
    })
    const { table } = scene(Object.fromEntries(cast))
    const isOver = () => ['foe', 'player'].some((role) => table.characters(role).every(isOut))
    const dice = rolling(seeded(seed))
    while (!isOver() && table.fight.round < 100) play(ruleset.flow.playRound(table), dice)
    expect(isOver()).toBe(true)
  }
})

test('equal sides win about as often, given that players take tied initiative', () => {
  const dice = rolling(seeded(1))
  const { sheet } = creatures().foes.find(({ name }) => name === 'Thug')
  const wins = Array.from({ length: 400 }).filter(() => {
    const table = tableWith(ruleset, {
      a: sheet,
      b: sheet,
      y: { ...sheet, role: 'foe' },
      z: { ...sheet, role: 'foe' },
    })
    const isBeaten = (role) => table.characters(role).every(isOut)
    play(startFight(table, ruleset.flow, table.characters('player', 'foe')), dice)
    while (!isBeaten('player') && !isBeaten('foe')) play(ruleset.flow.playRound(table), dice)
    return isBeaten('foe')
  })
  expect(Math.abs(wins.length / 400 - 0.5)).toBeLessThan(0.07)
})

test('a night on the Road heals 5 HP, but does not raise the dead', () => {
  const campaign = newCampaign('tactics', { sample: true })
  const lines = type(campaign, 'end fight', 'vesna -12 hp', 'bram -40 hp', 'end day')
  expect(lines.filter((line) => line.includes('regains'))).toEqual([
    'Vesna rests, and regains 5 HP.',
  ])
})

test('a spell is cast from the command bar', () => {
  const campaign = newCampaign('tactics', { sample: true })
  type(campaign, 'end fight', 'vesna -12 hp')
  expect(type(campaign, 'quill casts mend on vesna 5 7')).toEqual([
    'Quill mends Vesna: 7 HP regained.',
  ])
  expect(() => type(campaign, 'quill casts wish')).toThrow('Quill knows only Bolt, Mend')
  expect(() => type(campaign, 'vesna casts bolt')).toThrow('Vesna knows no spells.')
  expect(() => type(campaign, 'quill casts mend on Zed')).toThrow('Nobody here is called “Zed”.')
})

test('two armours are refused as two, and not as unknown', () => {
  const table = tableWith(ruleset, { ann: {} })
  expect(() => writeFields(ruleset, table, 'ann', { armour: 'coat, vest' })).toThrow(
    'Only one armour can be worn, not coat and vest.',
  )
})

test('Mend is not endless between fights, and a night renews it', () => {
  const campaign = newCampaign('tactics', { sample: true })
  const mend = () => type(campaign, 'quill casts mend on vesna 5 7').join()
  type(campaign, 'end fight', 'vesna -27 hp')
  expect(mend()).toContain('Vesna comes round.')
  expect(mend).toThrow('mended once')
  type(campaign, 'end day')
  expect(mend()).toContain('7 HP regained')
})

test('a point in an untrained skill is one better than untrained', () => {
  const campaign = newCampaign('tactics', { sample: true })
  expect(type(campaign, 'tamsin +1 guns', 'vesna gains 1 guns').join()).toMatch(/0 to 11.*13 to 14/)
})

test('Stances and weapons are changed from the command bar', () => {
  const campaign = newCampaign('tactics', { sample: true })
  type(campaign, 'end fight')
  const lines = ['drops prone', 'kneels', 'stands up', 'readies the pistol']
  expect(type(campaign, ...lines.map((line) => 'tamsin ' + line))).toEqual(
    lines.map((line) => 'Tamsin ' + line + '.'),
  )
})
