/** BIND's chapter of rules, as it is typed on the command bar. */
import { expect, test } from 'vitest'
import { callWithBothDice } from '../core/format-1-checks'
import { Party } from './testing'

const troupe = () => new Party({ Oda: { dexterity: 1 }, Brin: { dexterity: 2, larceny: 2 } })

test('a second try reads the same dice, until the Judge or the clock says otherwise', () => {
  const party = troupe()
  expect(party.do('oda dexterity larceny 11', '2+3')).toContain('Oda totals 6')
  expect(party.do('brin dexterity larceny 11')).toContain('Brin totals 9')
  expect(party.do('brin dexterity larceny 11 resting')).toContain('Brin totals 13')
  expect(party.do('brin dexterity larceny 11 new', 8)).toContain('Brin totals 12')
  expect(party.do('brin dexterity larceny 11 4')).toContain('Brin totals 8')
  party.type('rest')
  expect(party.do('oda dexterity larceny 11', 12)).toContain('Oda totals 13')
})

test('a Resting Action takes both dice, and never guesses from their sum', () => {
  expect(troupe().do('oda wits empathy 9 resting 2+4')).toContain('totals 10')
  expect(troupe().do('oda wits empathy 9 resting 2 4')).toContain('totals 10')
  expect(troupe().do('oda wits empathy 9 resting', '2+4')).toContain('totals 10')
  expect(() => troupe().do('oda wits empathy 9 resting 6')).toThrow('The lighter die')
})

test('a stored Resting Action keeps its lighter die', () => {
  const { answers } = callWithBothDice({ id: 'check', answers: { 'dice-for-task:1D6': '4' } })
  expect(answers).toEqual({ 'dice-for-task:2D6': '6+4', 'new-task': true })
})

test('a resisted check takes its TN from the NPC, and the player rolls whoever started it', () => {
  const party = troupe()
  party.type('npc Ferryman wits 1 vigilance 1 larceny 3')
  expect(party.do('oda dex stealth vs ferryman 9')).toContain('Oda totals 10 against TN 9')
  expect(party.do('ferryman dex larceny against brin wits+deceit 7')).toContain(
    'Wits + Deceit: Brin totals 7 against TN 10',
  )
})

test('an Interval without marching earns no miles', () => {
  const party = new Party({ Oda: { strength: 9, gear: '3 torches' } })
  party.type('march 0', 'march 0', 'march 15')
  expect(party.stats('Oda').ep).toBe(10)
})

test('a hundred arrows weigh 1, and a rescue kit nothing', () => {
  const party = new Party({ Oda: { gear: '100 arrows, rescue kit' }, Brin: { gear: '101 bolts' } })
  expect([party.stats('Oda').load, party.stats('Brin').load]).toEqual([1, 2])
})

test('dead flesh, hide and armour are banded, and rounded once', () => {
  const party = new Party({ Oda: { abilities: 'undead, hide 5', gear: 'partial leather' } })
  expect(party.stats('Oda').dr).toBe(7)
})
