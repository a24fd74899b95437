import { expect, test } from 'vitest'
import { completions, entryBefore } from './list-entry'

const GEAR = ['hemp rope', 'rope', 'rope ladder', 'torch', 'crowbar']

test.each([
  ['torch, 3 ro', ['rope', 'rope ladder', 'hemp rope']],
  ['rope; TOR', ['torch']],
  ['torch, rope', []],
  ['torch, ', GEAR],
  ['tin astrolabe', []],
])('“%s” completes to %j', (text, offered) => {
  expect(completions(entryBefore(text), GEAR)).toEqual(offered)
})

test('an alias finds its entry, after those that are named so', () => {
  expect(completions('cro', [['arbalest', 'heavy crossbow'], ['rope'], 'crowbar'])).toEqual([
    'crowbar',
    'arbalest',
  ])
})
