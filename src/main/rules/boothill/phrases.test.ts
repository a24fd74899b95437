import { expect, test } from 'vitest'
import { tableWith } from '../core/testing/script'
import { phrases } from './phrases'
import { ruleset } from './ruleset'

const table = tableWith(ruleset, { Jed: {}, Bart: { role: 'foe' } })
const read = (line) =>
  phrases.map((phrase) => phrase.read(line.split(' '), table)).find(Boolean)?.call

test.each([
  [
    'jed shoots at bart Long 23 49 00+0',
    'shoot',
    { target: 'Bart', range: 'long', dice: '23 49 00+0' },
  ],
  ['bart punches jed 18', 'punch', { target: 'Jed', dice: '18' }],
  ['jed feat hard 41', 'feat', { difficulty: 'hard', dice: '41' }],
])('“%s” starts %s', (line, id, answers) => {
  expect(read(line)).toMatchObject({ id, answers })
})

test('a sentence that only begins like a command is left to be a note', () => {
  expect(read('jed shoots the lock off')).toBeUndefined()
})
