import { describe, expect, test } from 'vitest'
import { joinFight, leaveFight, startFight } from '../../core/fight'
import { perform } from '../../core/testing/perform'
import { scripted, tableWith } from '../../core/testing/script'
import { ruleset } from '../ruleset'
import { scene } from '../testing'

const foe = { role: 'foe' } as const

describe('initiative', () => {
  test('is AGI + d6, with ties going to AGI, then players, then the first in', () => {
    const table = tableWith(ruleset, { thug: foe, ann: {}, bo: {}, cat: { agi: 12 }, dog: foe })
    const cast = ['thug', 'ann', 'bo', 'cat', 'dog'].map((id) => table.character(id))
    scripted(startFight(table, ruleset.flow, cast), [4, 4, 4, 2, 5])
    expect(table.fight.turns).toMatchObject({
      order: ['dog', 'cat', 'ann', 'bo', 'thug'],
      acting: 'dog',
    })
  })

  test('a round is a turn each, passing over the fallen', () => {
    const { table, next } = scene({ ann: {}, bo: { wounds: 25 }, thug: foe })
    next()
    expect(table.fight).toMatchObject({ round: 1, turns: { acting: 'thug' } })
    next()
    expect(table.fight).toMatchObject({ round: 2, turns: { acting: 'ann' } })
  })

  test('acting out of turn needs an overrule, unless the turn is ready to pass', () => {
    const { table, act } = scene({ ann: {}, thug: foe })
    expect(() => act('thug', 'all-out-defend')).toThrow('It is ann’s turn.')
    act('ann', 'all-out-defend')
    act('thug', 'all-out-defend')
    expect(table.fight.turns.acting).toBe('thug')
  })

  test('an attack starts a fight, and is the attacker’s turn in it', () => {
    const table = tableWith(ruleset, { ann: {}, thug: foe })
    scripted(perform(ruleset, table, { id: 'attack', actor: 'ann' }), [1, 6, 15])
    scripted(perform(ruleset, table, { id: 'next-turn' }))
    expect(table.fight).toMatchObject({
      round: 1,
      turns: { order: ['thug', 'ann'], acting: 'thug' },
    })
  })

  test('whoever drops below a foe stays there until the foe drops too', () => {
    const { table, act, next } = scene({ ann: {}, thug: foe, bo: {} })
    act('ann', 'reorder', [], { place: 'After bo' })
    expect(table.fight.turns).toMatchObject({ order: ['thug', 'bo', 'ann'], acting: 'thug' })
    expect(() => act('ann', 'reorder', [], { place: 'Before bo' })).toThrow('next round')
    next(3)
    expect(() => act('ann', 'reorder', [], { place: 'Before thug' })).toThrow('a foe')
    act('ann', 'reorder', [], { place: 'Before bo' })
    act('thug', 'reorder', [], { place: 'After ann' })
    expect(table.fight.turns).toMatchObject({ order: ['ann', 'thug', 'bo'], acting: 'ann' })
  })

  test('dropping down never gives a second turn', () => {
    const { table, act, next } = scene({ ann: {}, thug: foe })
    next()
    act('ann', 'reorder', [], { place: 'After thug' })
    next()
    expect(table.fight.round).toBe(2)
  })

  test('comings and goings leave the turn alone', () => {
    const { table, act, next } = scene({ ann: {}, bo: {}, thug: foe })
    next()
    act('bo', 'quick-action')
    const hound = table.add({ name: 'hound', role: 'foe', sheet: ruleset.sheet.parse({}) })
    scripted(joinFight(table, ruleset.flow, hound), [6])
    leaveFight(table, ruleset.flow, table.character('ann'))
    expect(table.fight.turns).toMatchObject({
      acting: 'bo',
      states: { bo: { spent: { quick: [expect.any(String)] } } },
    })
    leaveFight(table, ruleset.flow, table.character('bo'))
    expect(table.fight).toMatchObject({ round: 1, turns: { acting: 'thug' } })
    next()
    expect(table.fight.turns.acting).toBe(hound.id)
  })
})

describe('a turn’s budget', () => {
  const take = (...times) => {
    const { act } = scene({ ann: {}, thug: foe })
    return () =>
      times.forEach((time) => act('ann', `${time}-action`, [], { deed: 'Something else' }))
  }

  test('holds a Standard and a Quick, or three Quicks', () => {
    expect(take('standard', 'quick')).not.toThrow()
    expect(take('standard', 'quick', 'quick')).toThrow('no Standard Action left to trade')
    expect(take('quick', 'quick', 'quick')).not.toThrow()
    expect(take('quick', 'quick', 'quick', 'quick')).toThrow('All three')
    expect(take('quick', 'quick', 'standard')).toThrow('The Standard Action is spent')
  })

  test('holds each Free Action once', () => {
    const { act } = scene({ ann: {}, thug: foe })
    act('ann', 'free-action', [], { deed: 'Speak' })
    act('ann', 'free-action', [], { deed: 'Switch fire mode' })
    expect(() => act('ann', 'free-action', [], { deed: 'Speak' })).toThrow('once a turn')
  })

  test('any Standard Action brings a step of one hex, unless restrained', () => {
    const { act, drag, next } = scene({
      ann: { at: [0, 0] },
      thug: { ...foe, at: [9, 0], isRestrained: true },
    })
    act('ann', 'all-out-defend')
    drag('ann', 1)
    expect(() => drag('ann', 2)).toThrow('has 0 left')
    next()
    expect(() => drag('thug', 8)).toThrow('restrained')
  })

  test('a drag grows from a step to a Move to an All-Out Move', () => {
    const { table, drag } = scene({ ann: { at: [0, 0] }, thug: { ...foe, at: [0, 9] } })
    const standards = [1, 5, 10].map(
      (q) => (drag('ann', q), table.fight.turns.states.ann.spent.standard),
    )
    expect(standards).toEqual([null, 'Move', 'All-Out Move'])
    expect(() => drag('ann', 11)).toThrow('has 0 left')
  })

  test('rising from Prone takes two Moves, and dropping takes one', () => {
    const { act, next, sheet } = scene({ ann: {} })
    act('ann', 'stance', [], { stance: 'prone' })
    next()
    expect(() => act('ann', 'all-out-move')).toThrow('while Prone')
    expect(() => act('ann', 'stance', [], { stance: 'standing' })).toThrow('Kneeling comes before')
    act('ann', 'stance')
    expect(sheet('ann').stance).toBe('kneeling')
  })
})

describe('Wait', () => {
  const guardroom = (thug = {}) =>
    scene({
      ann: { holds: 'spear', skills: { Polearms: 12 }, at: [0, 0] },
      thug: { ...foe, at: [5, 0], ...thug },
    })

  test('strikes a foe as it comes within reach, and may stop it there', () => {
    const { table, act, next, sheet } = guardroom({ wounds: 20 })
    act('ann', 'wait-for-trigger')
    next()
    act('thug', 'move-and-attack', [10, 12, 7])
    expect(sheet('thug').wounds).toBe(29)
    expect(table.board.cellOf('thug')).toEqual({ q: 2, r: 0 })
  })

  test('a foe who survives carries on, at its own target', () => {
    const { table, act, next, sheet } = guardroom()
    act('ann', 'wait-for-trigger')
    next()
    act('thug', 'move-and-attack', [15, 4, 6], { target: 'ann' })
    expect(sheet('ann').wounds).toBe(6)
    expect(table.fight.turns).toMatchObject({ order: ['ann', 'thug'], acting: 'thug' })
  })

  test('a trigger in words is fired by hand, once', () => {
    const { act, next } = guardroom()
    act('ann', 'wait-for-trigger', [], {
      deed: 'all-out-defend',
      on: 'other',
      until: 'opens the door',
    })
    next()
    act('ann', 'all-out-defend')
    expect(() => act('ann', 'all-out-defend')).toThrow('It is thug’s turn.')
  })

  test('is lost if the trigger never comes', () => {
    const { table, act, next } = guardroom()
    act('ann', 'wait-for-trigger')
    next(2)
    expect(table.events.at(-1).text).toBe('ann waited in vain, and loses the Attack.')
  })
})

test('whoever is up next is shown the reach of a fresh turn, not of their last', () => {
  const { table, act, next } = scene({ ann: {}, thug: foe })
  const reach = () => ruleset.flow.reach(table, table.character('ann')).map((band) => band.distance)
  act('ann', 'move')
  expect(reach()).toEqual([5])
  next()
  act('thug', 'all-out-defend')
  expect(reach()).toEqual([1, 5, 10])
})

test.each([
  ['sword', 2, 'attack'],
  ['sword', 6, 'move-and-attack'],
  ['sword', 7, 'attack'],
  ['pistol', 6, 'attack'],
])('with a %s, a click on a foe %i hexes off starts %s', (holds, hexes, deed) => {
  const { table } = scene({ ann: { holds, at: [0, 0] }, thug: { ...foe, at: [hexes, 0] } })
  const [ann, thug] = [table.character('ann'), table.character('thug')]
  expect(ruleset.flow.engage(table, ann, thug).id).toBe(deed)
})

describe('Stance', () => {
  const pair = (stance) => scene({ ann: { stance, at: [0, 0] }, orc: { role: 'foe', at: [20, 0] } })

  test('whoever starts Prone cannot kneel and then sprint', () => {
    const { act, drag } = pair('prone')
    act('ann', 'stance')
    expect(() => drag('ann', 4)).toThrow('cannot be taken while Prone')
    expect(() => act('ann', 'all-out-move', [], { to: { q: 4, r: 0 } })).toThrow('while Prone')
  })

  test('may change after moving, straight to Prone, and that ends the Move', () => {
    const { act, drag, sheet } = pair('standing')
    drag('ann', 3)
    act('ann', 'stance', [], { stance: 'prone' })
    expect(sheet('ann').stance).toBe('prone')
    expect(() => drag('ann', 4)).toThrow('has 0 left')
  })

  test('a sprint can end in a dive', () => {
    const { act, table, sheet } = pair('standing')
    act('ann', 'all-out-move', [], { stance: 'prone', to: { q: 10, r: 0 } })
    expect([table.board.cellOf('ann'), sheet('ann').stance]).toEqual([{ q: 10, r: 0 }, 'prone'])
  })
})
