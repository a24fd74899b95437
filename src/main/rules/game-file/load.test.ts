import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { refusalOf } from '@shared/refusal'
import { gameJsonSchema } from './language/schema'
import { loadGame } from './load'

const START = 'name: Test\ngauges:\n  hp: { default: 6 }\n'

const faultIn = (lines: string) => refusalOf(() => loadGame(START + lines, { playsExamples: true }))

const chain = (length: number, link: (place: number) => string) =>
  Array.from({ length }, (_, place) => link(place)).join('\n')

test.each([
  ['feilds: {}', /^Line 4: “feilds” means nothing in “the file”/],
  ['fields:\n  grit: { defualt: 1 }', /^Line 5: .*Did you mean “default”\?$/],
  [
    'fields:\n  grit:\n    kind: nubmer',
    /^Line 6: “kind” should be number, text, flag, choice or abilities/,
  ],
  ['fields:\n  grit: { min: some }', /^Line 5: “min” should be a number/],
  ['fields:\n  Big Grit: {}', /^Line 5: “Big Grit” must be one word/],
  ['fields:\n  notes: {}', /^Line 5: the name “notes” is taken/],
  ['fields:\n  constructor: {}', /^Line 5: the name “constructor” is taken/],
  ['fields:\n\tgrit: {}', /^Line 5: indent with spaces/],
  ['blurb: Note: this', /^Line 4: text with “: ” in it needs quotation marks/],
  ['derived:\n  a: { value: maxHP }', /^Line 5: .*“maxHP”. Did you mean “maxHp”/],
  ['derived:\n  a: { value: 1d6 + 2 }', /^Line 5: .*dice are rolled by/],
  ['derived:\n  a: { value: ~hp }', /^Line 5: “~hp” is not a formula/],
  ['derived:\n  a: { value: hp + }', /^Line 5: “hp \+” is not a formula/],
  [
    'derived:\n  a: { value: max(1, hp) }',
    /^Line 5: .*quotation marks round anything with a comma/,
  ],
  ['derived:\n  a: { value: hp.constructor }', /^Line 5: only “target” can stand before a dot/],
  ['derived:\n  a: { value: require(1) }', /^Line 5: there is no function called “require”/],
  ['derived:\n  a: { value: target.hp }', /^Line 5: there is no target here/],
  ['derived:\n  a: { value: "has(\'Prone\')" }', /^Line 5: there is no condition called “Prone”/],
  [
    'derived:\n  a: { value: b }\n  b: { value: a }',
    /^Line 6: this goes round in a loop: a → b → a/,
  ],
  ['actions:\n  a:\n    do: [run: a]', /^Line 6: this goes round in a loop/],
  ['harm:\n  do: [harm: 1]', /^Line 5: this goes round in a loop/],
  ['actions:\n  a:\n    do: &loop [then: *loop]', /^Line 6: this goes round in a loop/],
  [
    'actions:\n  a:\n    do:\n      - set: { luck: 1 }',
    /^Line 7: there is no gauge or field called “luck”/,
  ],
  ['checks:\n  a:\n    dice: 2d6+stat', /^Line 6: “2d6\+stat” cannot be rolled/],
  ['items:\n  list:\n    axe: { price: lots }', /^Line 6: A price is written like/],
  ['creatures:\n  Rat:\n    hp: few', /^Line 6: Hp must be a number/],
  ['layout:\n  card: [hq]', /^Line 5: there is no gauge, field or derived number called “hq”/],
  [
    `derived:\n  a30: { value: 1 }\n${chain(30, (at) => `  a${at}: { value: a${at + 1} + a${at + 1} }`)}`,
    /leans on too many/,
  ],
  [`blurb: ${'x'.repeat(500_000)}`, /500,000 letters at most/],
])('a fault is named by line and cause: %.40j', (lines, message) => {
  expect(faultIn(lines)).toMatch(message)
})

test('an example that does not come out says what happened instead', () => {
  const example = (rest) =>
    faultIn(`examples:\n  - name: Ouch\n    cast: { Pib: {} }\n    play: Pib takes 1d4\n${rest}`)
  expect(example('    dice: [2]\n    expect: { Pib: { hp: 4 } }')).toBeUndefined()
  expect(example('    dice: [2]\n    expect: { Pib: { hp: 3 } }')).toMatch(
    /^Line 9: in the example “Ouch”, Pib’s hp is 4, not 3. The log reads: Pib takes 2 damage/,
  )
  expect(example('')).toMatch(/^Line 7: .*it needs more dice: 1d4/)
  expect(example('    dice: [2, 3]')).toMatch(/dice are left over: 3/)
})

test('a rule can pay, with change made, and ask what is in the purse', () => {
  const game = (gear, expected) => `
coins: { gp: { worth: 10 }, sp: { worth: 1 } }
actions:
  carouse: { do: [pay: { sp: 3 }, pay: { gp: -2 }] }
examples:
  - { name: A night out, cast: { Pib: { gear: ${gear} } }, play: Pib carouse, expect: { Pib: ${expected} } }`
  expect(faultIn(game('1 gp', `{ "purse('sp')": 27, "purse('gp')": 2 }`))).toBeUndefined()
  expect(faultIn(game('2 sp', '{}'))).toMatch('That is 3 sp, and Pib has 2 sp')
  expect(faultIn('actions:\n  a: { do: [pay: { gq: 1 }] }')).toMatch('no coin called “gq”')
})

test('outcomes that read the faces have odds, which an example can check', () => {
  const game = (odds) => `
checks:
  dare:
    dice: 3d6kh1
    outcomes: [{ label: Critical, when: showing(6) > 1 }, { label: Bad, upTo: 3 }, { label: Good }]
examples:
  - { name: Three dice, cast: { Pib: {} }, play: Pib dare, dice: [1+2+3], odds: ${odds} }`
  expect(faultIn(game('{ Critical: 7.41, Bad: 12.5, Good: 80 }'))).toBeUndefined()
  expect(faultIn(game('{ Bad: 13.5 }'))).toMatch('Bad has a chance of 12.5%, not 13.5%')
})

test('“not” takes in the whole of a comparison', () => {
  const lines = `derived:
  low: { value: 'if(not hp > 3, 1, 2)' }
examples:
  - name: Ouch
    cast: { Pib: {} }
    play: Pib takes 4
    expect: { Pib: { low: 1 } }`
  expect(faultIn(lines)).toBeUndefined()
})

test('the published JSON Schema is the one that files are read by', async () => {
  await expect(gameJsonSchema()).toMatchFileSnapshot(
    '../../../../resources/games/bothy-game.schema.json',
  )
})

test('every whole game in the manual is sound', () => {
  const games = [
    ...readFileSync('docs/game-files.md', 'utf8').matchAll(/```yaml\n(name: [^]*?)```/g),
  ]
  expect(games.length).toBeGreaterThan(0)
  for (const [, source] of games) loadGame(source, { playsExamples: true })
})
