import { describe, expect, test } from 'vitest'
import { total } from '@shared/explained'
import { openBoard } from '../../core/board'
import { seeded } from '../../core/dice/random'
import { startFight } from '../../core/fight'
import { play, rolling } from '../../core/play'
import { replay } from '../../core/replay'
import { scripted, tableWith } from '../../core/testing/script'
import { baseStrength, defeatOf, isStanding, rawStrength } from '../character/strength'
import { foes } from '../model/tables'
import { ruleset } from '../ruleset'
import { flow } from './flow'
import { basicFirstShot, basicHit, firstShotTerms, speedOf } from './gunplay'
import { pacesOf, spacesAt } from './movement'
import { shoot } from './shooting'
import { declare, nextTurn, orderMovement } from './turn'
import { reload } from './weapons'

const SQUARES = { shape: 'square', diagonals: 'one' }
const armed = (gear) => ({ gear })
const jedSheet = { scores: { speed: 90, gun: 64, bravery: 55 }, ...armed('double action') }

function showdown(sheet = {}, other = {}, more = {}) {
  const table = tableWith(ruleset, {
    Jed: { ...jedSheet, ...sheet },
    Bart: { role: 'foe', ...other },
    ...more,
  })
  const [jed, bart] = [table.character('Jed'), table.character('Bart')]
  scripted(startFight(table, flow, table.characters('player', 'foe')))
  const fire = (dice, answers) => scripted(shoot(table, jed, bart), dice, answers)
  function chance(answers) {
    fire([100], answers)
    return Number(/against (\S+):/.exec(table.events.at(-1).detail)[1].replace('−', '-'))
  }
  return { table, jed, bart, fire, chance }
}

test('first shot and hit come from the scores and the weapon', () => {
  const { sheet } = showdown().jed
  expect([total(basicFirstShot(sheet)), total(basicHit(sheet))]).toEqual([18, 48])
})

test('the bestiary’s scores give its listed numbers', () => {
  const numbers = foes().map(({ name, sheet }) =>
    [
      name,
      baseStrength(sheet),
      speedOf(sheet),
      total(basicFirstShot(sheet)),
      total(basicHit(sheet)),
    ].join(' '),
  )
  expect(numbers).toEqual([
    'Drunk 13 -2 3 34',
    'Brawler 18 4 11 46',
    'Cowhand 14 4 10 50',
    'Barkeep 15 4 6 56',
    'Outlaw 14 6 2 58',
    'Gambler 13 9 15 53',
    'Sheriff 15 9 19 66',
    'Gunfighter 16 15 28 77',
  ])
})

describe('the chance to hit', () => {
  test('follows range, lost strength and movement', () => {
    expect(showdown().chance()).toBe(58)
    expect(showdown({ bruises: 7 }).chance({ range: 'long' })).toBe(13)
    expect(showdown().chance({ pace: 'walking', 'target-pace': 'dodging' })).toBe(33)
  })

  test('falls with each shot, until the gun has no more that turn', () => {
    const { chance } = showdown()
    expect([chance(), chance(), chance()]).toEqual([58, 48, 38])
    expect(chance).toThrow('3 shots a turn')
  })

  test('suffers from the gun arm until it is more than half healed', () => {
    const arm = (healed) => ({
      wounds: [{ location: 'right arm', severity: 'serious', damage: 7, reduction: 7, healed }],
    })
    expect(showdown(arm(3)).chance()).toBe(3)
    expect(showdown(arm(3)).chance({ circumstances: ['Off hand'] })).toBe(43)
    expect(showdown(arm(4)).chance()).toBe(53)
  })

  test('takes its range from the map', () => {
    const { table, chance } = showdown()
    table.board = openBoard(SQUARES, { Jed: { q: 0, r: 0 }, Bart: { q: 11, r: 0 } })
    expect(chance()).toBe(33)
    table.board.place('Bart', { q: 41, r: 0 })
    expect(chance).toThrow('carries 40 spaces, not 41')
  })
})

test('hit, location and severity go on one line', () => {
  const { table, jed, bart } = showdown()
  const { waitingFor } = replay(shoot(table, jed, bart), { 'hit-Bart:d100': '58 49 72' })
  expect(waitingFor).toBeUndefined()
  expect([rawStrength(bart.sheet), jed.sheet.gear[0].state.loaded]).toEqual([7, 5])
})

test('a hit on a part behind hard cover does nothing', () => {
  const { bart, fire } = showdown()
  fire([1, 5], { cover: ['left leg'] })
  expect(bart.sheet.wounds).toEqual([])
})

test('a scatter gun rolls for everyone in its spread, and then for how many wounds', () => {
  const { table, bart, fire } = showdown(armed('scatter gun'), {}, { Slim: { role: 'foe' } })
  fire([68, 8, 5, 5, 15, 5, 69], { range: 'medium', spread: ['Slim'] })
  expect([bart, table.character('Slim')].map(({ sheet }) => sheet.wounds.length)).toEqual([2, 0])
})

test('an equal first shot is fired even by the dying', () => {
  const { table, jed, bart, fire } = showdown({}, jedSheet)
  fire([1, 90, 90])
  scripted(shoot(table, bart, jed), [58, 90, 90])
  expect([defeatOf(jed.sheet), defeatOf(bart.sheet)]).toEqual(['dying', 'dying'])
  scripted(nextTurn(table))
  expect(() => scripted(shoot(table, bart, jed), [1])).toThrow('Bart is dying')
})

test('keeping a gun on the same target speeds the next first shot', () => {
  const { table, jed, fire } = showdown()
  const firstShot = () => total(firstShotTerms(table, jed))
  scripted(declare(table, jed), [], { pace: 'running', stances: ['Hipshot'], aim: 'Bart' })
  expect(firstShot()).toBe(3)
  scripted(nextTurn(table))
  expect(firstShot()).toBe(23)
  fire([100])
  scripted(nextTurn(table))
  expect(firstShot()).toBe(28)
})

test('an empty gun takes three rounds a turn, from those carried', () => {
  const { table, jed, fire } = showdown(armed('double action, 5 cartridges'))
  jed.sheet.gear[0].state.loaded = 0
  expect(() => fire([1])).toThrow('is empty')
  scripted(reload(table, jed))
  expect(jed.sheet).toMatchObject({ gear: [{ state: { loaded: 3 } }, { count: 2 }] })
  expect(() => scripted(reload(table, jed))).toThrow('3 rounds a turn')
})

test('the tracker stays with a shooter while they have shots, and re-sorts after a wound', () => {
  const { table, fire } = showdown({}, armed('rifle'), {
    Slim: { role: 'foe', ...armed('army rifle') },
  })
  const order = () => flow.tracker(table).fighters.map(({ id }) => id)
  expect(order()).toEqual(['Jed', 'Bart', 'Slim'])
  fire([1, 5, 99])
  expect([flow.tracker(table).acting, order()]).toEqual(['Jed', ['Jed', 'Slim', 'Bart']])
  fire([100])
  fire([100])
  expect(flow.tracker(table).acting).toBe('Slim')
})

test('movement goes by rising d100, with ties rolled again', () => {
  const { table } = showdown({}, {}, { Etta: {} })
  const order = scripted(orderMovement(table), [40, 12, 40, 90, 3])
  expect(order.map(({ name }) => name)).toEqual(['Etta', 'Bart', 'Jed'])
})

test.each([
  ['light', 'left leg', [0, 1, 3, 6, 12]],
  ['serious', 'left leg', [0, 1, 3, 0, 0]],
  ['serious', 'chest', [0, 2, 6, 6, 12]],
])('a %s %s wound slows each pace to %j', (severity, location, spaces) => {
  const { table, jed } = showdown({ wounds: [{ location, severity, damage: 3, reduction: 3 }] })
  expect(pacesOf(jed).map((pace) => spacesAt(table, jed, pace))).toEqual(spaces)
})

test('afterwards the mortally wounded die unless spared, and survivors harden', () => {
  const { table, jed, bart, fire } = showdown(armed('double action, 10 cartridges'))
  fire([1, 90, 90])
  scripted(flow.end(table))
  expect(bart.sheet.isDead).toBe(true)
  expect(jed.sheet).toMatchObject({
    gunfights: 1,
    scores: { speed: 91, bravery: 57 },
    gear: [{ state: { loaded: 6 } }, { count: 9 }],
  })
})

test.each([
  ['guns', { ...jedSheet, gear: 'double action, 12 cartridges' }, false],
  ['fists', { gear: '' }, false],
  ['knives across a map', armed('knife'), true],
])('equal sides with %s come out even', (_, sheet, hasMap) => {
  const player = rolling(seeded(3))
  let lead = 0
  for (let fight = 0; fight < 300; fight++) {
    const same = { ...jedSheet, ...sheet }
    const { table } = showdown(same, same, { Etta: same, Slim: { ...same, role: 'foe' } })
    const places = {
      Jed: { q: 0, r: 0 },
      Etta: { q: 0, r: 3 },
      Bart: { q: 30, r: 0 },
      Slim: { q: 30, r: 3 },
    }
    if (hasMap) table.board = openBoard(SQUARES, places)
    const isUp = (role) => Number(table.characters(role).some(isStanding))
    while (isUp('player') && isUp('foe') && table.fight.round < 60)
      play(flow.playRound(table), player)
    expect(table.fight.round).toBeLessThan(60)
    lead += isUp('player') - isUp('foe')
  }
  expect(Math.abs(lead)).toBeLessThan(52)
})

test('someone who declares that they stand still has had their move', () => {
  const { table, jed } = showdown()
  scripted(orderMovement(table), [10, 20])
  scripted(declare(table, jed))
  expect(flow.tracker(table).acting).toBe('Bart')
})

test('being wholly surprised replaces being surprised', () => {
  const { table, jed } = showdown()
  scripted(declare(table, jed), [], { stances: ['Surprised', 'Wholly surprised'] })
  expect(total(firstShotTerms(table, jed))).toBe(18 - 10)
})

test('someone with no weapon is asked for one when they shoot, and keeps it', () => {
  const { table, jed, bart } = showdown()
  expect(() => scripted(shoot(table, bart, jed), [100])).toThrow(/Weapon/)
  scripted(shoot(table, bart, jed), [100], { arm: 'carbine' })
  expect(bart.sheet.gear).toMatchObject([{ name: 'carbine', state: { loaded: 11 } }])
})
