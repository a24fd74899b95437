/** A forecast takes short cuts through a game file, and none may change what happens. */
import { expect, test } from 'vitest'
import { simulateFight } from '../core/forecast/simulation'
import { castOf, emptyTable } from './cast'
import { Findings, Site } from './language/site'
import { loadGame } from './load'

/** A knight, who strikes first, against an ogre. Both ways of playing it must agree. */
function duel(rules: string, knight = {}, ogre = {}) {
  const { ruleset } = loadGame(`name: Test\nturns: { order: sides }\n${rules}`)
  const [table, site] = [emptyTable(ruleset), new Site(new Findings())]
  const characters = [
    ...castOf(ruleset, table, site, { Knight: knight }, 'player'),
    ...castOf(ruleset, table, site, { Ogre: ogre }, 'foe'),
  ]
  expect(site.findings.faults).toEqual([])
  const state = { now: 0, characters, fight: null, memory: {}, houseRules: {} }
  const fight = [ruleset, { state }, { seed: 1, number: 1 }]
  const result = simulateFight(...fight)
  expect(result).toEqual(simulateFight(...fight, () => {}))
  return result
}

test('a weapon’s damage may be a word, which the attack turns into dice', () => {
  const rules = `
gauges: { hp: { default: 6 } }
attack: { damage: "$(if(weapon = 'heavy', '3', '1'))" }
items:
  fields: { damage: { kind: text } }
  list: { maul: { damage: heavy } }`
  expect(duel(rules, { gear: 'maul' })).toMatchObject({ ending: 'won', rounds: 2 })
})

test('a number is worked out again once something that it leans on has changed', () => {
  const rules = `
gauges: { hp: { default: 10 } }
fields: { dents: {} }
derived:
  plate: { value: 3 - dents }
  guard: { value: 'max(0, plate)' }
attack: { unarmed: '4' }
harm:
  taken: damage - guard
  do:
    - { if: hp > 0, say: $name is hit. }
    - set: { hp: hp - damage, dents: dents + 1 }`
  // The blows take 1, 2, 3 and 4.
  expect(duel(rules)).toMatchObject({ ending: 'won', rounds: 4 })
})
