import { expect, test } from 'vitest'
import { startFight } from '../../core/fight'
import { scripted, tableWith } from '../../core/testing/script'
import { defeatOf } from '../character/strength'
import { turnOf } from '../model/game'
import { ruleset } from '../ruleset'
import { flow } from './flow'
import { grapple, keepHold } from './grapple'
import { reach } from './movement'
import { punch } from './punch'
import { pin, rise, strike, STRIKES, throwDown } from './special-moves'
import { nextTurn } from './turn'
import { reload } from './weapons'

function saloon(sheet = {}, other = {}) {
  const table = tableWith(ruleset, {
    Jed: { oddStrength: 15, ...sheet },
    Bart: { role: 'foe', ...other },
  })
  const [jed, bart] = table.characters('player', 'foe')
  scripted(startFight(table, flow, [jed, bart]))
  const jedDoes = (move, dice, answers) =>
    scripted(move(table, jed, bart), dice ? [dice] : [], answers)
  const bartDoes = (move, dice) => scripted(move(table, bart, jed), dice ? [dice] : [])
  return { table, jed, bart, jedDoes, bartDoes }
}

test.each([
  ['an uppercut', punch, 18, {}, 4],
  ['an off-hand uppercut', punch, 18, { 'off-hand': true }, 3],
  ['a chair', punch, 18, { with: 'chair' }, 7],
  ['a Kick', strike(STRIKES.kick), 11, {}, 3],
  ['a Groin Strike that misses', strike(STRIKES.groin), 12, {}, 0],
  ['a Groin Strike', strike(STRIKES.groin), 13, {}, 5],
])('at strength 15, %s does its damage with STB', (_, move, dice, answers, damage) => {
  const { bart, jedDoes } = saloon()
  jedDoes(move, dice, answers)
  expect(bart.sheet.bruises).toBe(damage)
})

test('a blade rolls a wound, and STB cannot take it past its severity', () => {
  const { table, jed, bart } = saloon({ oddStrength: 20, gear: 'knife' })
  scripted(punch(table, jed, bart), [12, 75, 10], { with: 'blade' })
  expect(bart.sheet.wounds).toMatchObject([{ location: 'chest', severity: 'light', reduction: 5 }])
})

test('a blow changes the foe’s next roll, and only that one', () => {
  const { jed, jedDoes, bartDoes } = saloon()
  jedDoes(punch, 20)
  bartDoes(punch, 12)
  expect(jed.sheet.bruises).toBe(0)
  bartDoes(punch, 12)
  expect(jed.sheet.bruises).toBe(1)
  expect(() => bartDoes(punch, 12)).toThrow('both brawl rounds')
})

test('a fumbled grapple hurts the grappler', () => {
  const { table, jed, jedDoes } = saloon()
  jedDoes(grapple, 2)
  expect([jed.sheet.bruises, turnOf(table, jed).nextRoll]).toEqual([1, -2])
})

test.each([
  [5, false, 0],
  [6, true, 0],
  [17, false, 2],
  [19, true, 0],
])('in a head lock, grappling %i leaves held %s', (dice, isHeld, thrownFor) => {
  const { table, jed, bart, jedDoes, bartDoes } = saloon()
  jedDoes(grapple, 18)
  bartDoes(grapple, dice)
  expect([turnOf(table, bart).held !== null, jed.sheet.bruises]).toEqual([isHeld, thrownFor])
})

test('a hold repeats without a roll or STB, and ends with a knockout', () => {
  const { table, bart, jedDoes } = saloon({}, { oddStrength: 9 })
  jedDoes(grapple, 18)
  jedDoes(keepHold)
  expect([bart.sheet.bruises, defeatOf(bart.sheet), turnOf(table, bart).held]).toEqual([
    9,
    'unconscious',
    null,
  ])
})

test('a bear hug bars punching, and an arm lock leaves one arm', () => {
  const hugged = saloon()
  hugged.jedDoes(grapple, 19)
  expect(() => hugged.bartDoes(punch, 20)).toThrow('from a bear hug')
  const locked = saloon()
  locked.jedDoes(grapple, 10)
  locked.bartDoes(punch, 17)
  expect(locked.jed.sheet.bruises).toBe(3)
})

test('a Throw needs a hold, and a Pin a prone foe', () => {
  const { table, bart, jedDoes, bartDoes } = saloon()
  expect(() => saloon().jedDoes(throwDown, 11)).toThrow('needs a hold')
  expect(() => saloon().jedDoes(pin, 11)).toThrow('prone foe')
  jedDoes(grapple, 10)
  jedDoes(throwDown, 11)
  expect([bart.sheet.bruises, turnOf(table, bart).isProne]).toEqual([7, true])
  scripted(nextTurn(table))
  jedDoes(pin, 10)
  expect(turnOf(table, bart).held).toEqual({ by: 'Jed', hold: 'pin' })
  expect(() => bartDoes(rise)).toThrow('break the pin')
})

test('a rider who is thrown is on the ground, and can only crawl', () => {
  const { table, bart, jedDoes } = saloon({}, { isMounted: true })
  jedDoes(grapple, 18)
  jedDoes(throwDown, 15)
  expect(reach(table, bart)).toEqual([{ distance: 2, cost: 'crawling' }])
})

test('reloading gives up the bead drawn on a target', () => {
  const { table, jed, bart } = saloon({ gear: 'single action, 6 cartridges' })
  jed.sheet.gear[0].state.loaded = 3
  turnOf(table, jed).target = bart.id
  scripted(reload(table, jed))
  scripted(nextTurn(table))
  expect(turnOf(table, jed).drawn).toBeNull()
})
