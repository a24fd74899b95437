import { expect, test } from 'vitest'
import { readFields, writeFields } from '../core/testing/perform'
import { tableWith } from '../core/testing/script'
import { ruleset } from './ruleset'

test.each([
  ['template', { hp: 45, mana: 12 }, { fhp: 45, hp: 45, fullMana: 12, mana: 12 }],
  ['template', { hp: 3 }, { fhp: 3, hp: 3 }],
  ['foe', { hp: 45 }, { fhp: 45, hp: 45 }],
  ['foe', { hp: 3 }, { fhp: 8, hp: 3 }],
  ['player', { hp: 45, mana: 12 }, { fhp: 8, hp: 8, fullMana: 0, mana: 0 }],
])('a %s given %j has %j', (role, given, result) => {
  const table = tableWith(ruleset, { Ogre: { role } })
  writeFields(ruleset, table, 'Ogre', given)
  expect(readFields(ruleset, table, 'Ogre')).toMatchObject(result)
})
