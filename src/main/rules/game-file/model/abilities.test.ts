import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFile } from '../language/read'
import { Findings, Site } from '../language/site'
import { modelOf } from './model'
import { routineOf } from './routine'

const [fifth, cairn] = ['fifth', 'cairn'].map((id) => {
  const { spec } = readFile(readFileSync(`resources/games/${id}.yaml`, 'utf8'))
  return modelOf(spec, new Site(new Findings())).abilities
})

const hit = (words) => `Claw. Melee attack: +4 to hit, reach 5 ft. Hit: ${words}`
const save = (words) => `Howl. It must make a DC 13 Wisdom saving throw${words}`
const dice = (...all) => all.map((each) => ({ dice: each }))

test.each([
  [hit('24 (3d1O + 8) cold damage.'), { damage: dice('3d10+8') }],
  [hit('6 (1 d6 + 3) cold damage.'), { damage: dice('1d6+3') }],
  [hit('4 (1d8) cold damage plus 3 (1d6) fire or acid damage.'), { damage: dice('1d8', '1d6') }],
  [
    hit('4 (1d8) cold damage, or 5 (1d10) cold damage if it is angry.'),
    { damage: dice('1d8'), otherwise: { dice: '1d10', when: 'if it is angry' } },
  ],
  [
    hit('1 cold damage, and the target is grappled. While held, the target is restrained.'),
    { inflicts: ['Grappled', 'Restrained'] },
  ],
  [
    hit('1 cold damage. If it takes 30 damage or more, it makes a DC 20 Strength saving throw.'),
    { save: undefined },
  ],
  [
    'Gust. Each living creature makes a DC l3 Strength or Dexterity saving throw, taking 72 (l6d8) cold damage. A pass takes half the cold damage.',
    { isArea: true, save: { answers: { dc: 13 }, damage: dice('16d8'), isHalved: true } },
  ],
  [
    save(' or be pushed 10 ft. away and knocked prone.'),
    { save: { condition: { name: 'Prone' } } },
  ],
  [
    save('. On a failed save, it is frightened until the end of its next turn.'),
    { save: { condition: { name: 'Frightened', duration: { lasts: 'rounds', span: 2 } } } },
  ],
  ['Hot Iron. Its blows add 3 (1d6) fire damage (included in the attack).', { damage: [] }],
  ['Variant: Call Kin (1/Day). More come.', { name: 'Variant: Call Kin', uses: 1 }],
])('%s', (line, expected) => {
  expect(fifth.read(line)).toMatchObject([expected])
})

test('abilities that only share a word are no options of each other', () => {
  const [, wing] = fifth.read(
    'Tail Attack. It lashes out.\nWing Attack (Costs 2 Actions). It flaps.',
  )
  expect([wing.optionOf, wing.cost]).toEqual([undefined, 2])
})

test.each(['It deals d12 damage to WIL', 'It feeds (d12 WIL damage)'])('%s', (words) => {
  expect(cairn.read(`Drain: ${words}.`)[0].damage).toEqual([{ dice: 'd12', type: 'WIL' }])
})

test.each([
  ['no sound. It attacks twice with its bite', 'Bite Bite'],
  ['two attacks, only one of which can be a bite', 'Claw Claw'],
  ['three attacks, either with its bite or its claws', 'Bite Bite Bite'],
  ['two attacks: one with its bite and one with its stinger', 'Bite Tail Stinger'],
  [
    'either two melee attacks--two with its claws--or two ranged attacks with its bite',
    'Claw Claw',
  ],
])('a multiattack of %s', (words, names) => {
  const attacks = fifth.read('claw (1d8), bite (1d6), tail Stinger (1d4)')
  const [multiattack] = fifth.read(`Multiattack. It makes ${words}.`)
  expect(
    routineOf(multiattack, attacks)
      .map(({ name }) => name)
      .join(' '),
  ).toBe(names)
})
