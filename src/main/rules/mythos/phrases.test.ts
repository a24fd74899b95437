import { expect, test } from 'vitest'
import { tableWith } from '../core/testing/script'
import { phrases } from './phrases'
import { ruleset } from './ruleset'

const table = tableWith(ruleset, {
  Ada: { skills: [{ name: 'Occult', value: 4 }] },
  Ghoul: { role: 'foe' },
})
const read = (line) =>
  phrases.map((phrase) => phrase.read(line.split(' '), table)).find(Boolean)?.call

test.each([
  ['ada occult cr 16 5+7', 'challenge', { positive: 'Occult +4', cr: 16, dice: '5+7' }],
  ['ada occult near hopeless 9', 'challenge', { difficulty: 'Near hopeless', dice: '9' }],
  ['ada stealth hard', 'challenge', { positive: 'none', difficulty: 'Hard' }],
  ['ada challenge cr 9', 'challenge', { cr: 9 }],
  ['Ada flees from ghoul 14', 'flee', { target: 'Ghoul', dice: '14' }],
  ['ada stability horror 2 11', 'stability', { horror: 2, dice: '11' }],
  ['status', 'group-status', {}],
])('“%s” starts %s', (line, id, answers) => {
  expect(read(line)).toMatchObject({ id, answers })
})

test('a sentence that only begins like a command is left to be a note', () => {
  expect(read('ada attacks the door in a rage')).toBeUndefined()
  expect(read('stability of the mine is in doubt')).toBeUndefined()
})
