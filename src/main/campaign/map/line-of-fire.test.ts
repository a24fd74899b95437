import { describe, expect, test } from 'vitest'
import { TAKE_HARM } from '@shared/calls'
import { publicDrawing } from '../audience/battlemap'
import { presented } from '../display/testing'
import { contents, newCampaign, type } from '../testing/campaigns'

const at = (q, r = 5) => ({ q, r })
const point = (x, y) => ({ x, y })

/** One of a sample's party on open squares, with a stranger five squares to the east. */
function range(ruleset: string, shooter?: string) {
  const campaign = newCampaign(ruleset, { sample: true })
  const table = () => campaign.dispatcher.draft()
  const scene = campaign.request('scene.create', { shape: 'square', isForNow: true })
  const ask = (name, input = {}) => campaign.request(name, { scene, ...input })
  const place = (id, cell) => ask('tokens.place', { places: [{ id, cell }] })
  const others = ask('map.tokens').tokens.filter(({ side }) => side === 'party')
  const { id: actor } = others.find(({ name }) => name.startsWith(shooter ?? ''))
  ask('map.tokens').tokens.forEach(({ id }, row) => place(id, at(28, row)))
  function stranger(name, cell) {
    const id = campaign.request('character.create', { name, role: 'foe' })
    return (place(id, cell), id)
  }
  place(actor, at(5))
  const target = stranger('Mark', at(10))
  const run = (call, more = {}) => campaign.request('action.run', { call, ...more })
  return {
    ...{ campaign, table, scene, ask, place, stranger, actor, target, run },
    line: () => campaign.request('map.lineOfFire', { from: actor, to: target }),
    wall: (from, to, kind = 'wall') => ask('walls.add', { walls: [{ kind, from, to }] }),
    paint: (terrain, cell) => ask('terrain.paint', { terrain, cells: [cell] }),
    darken: () => ask('scene.set', { settings: { isDark: true } }),
    /** The steps of an action on the target, with every objection overruled. */
    steps(id, given = {}) {
      const answers = { target, ...given }
      for (;;) {
        const { steps, waitingFor } = run({ id, actor, answers }, { roll: 'all' })
        if (steps.at(-1).kind !== 'objection' || !waitingFor) return steps
        answers[waitingFor] = true
      }
    },
  }
}

const answersIn = (steps) => Object.fromEntries(steps.map(({ key, answer }) => [key, answer]))

describe('cover', () => {
  test('is given by barrels before the target, but not by those that the shooter leans on', () => {
    const { line, paint } = range('bind')
    paint('stores', at(6))
    expect(line()).toEqual({ range: 5, isBlocked: false, hindrances: [] })
    paint('stores', at(9))
    expect(line().hindrances).toEqual(['cover: barrels'])
  })

  test('grows from a corner to a gap to a wall', () => {
    const { line, wall } = range('bind')
    wall(point(10, 0), point(10, 5.35))
    expect(line().hindrances).toEqual(['cover: a corner'])
    wall(point(10, 5.65), point(10, 9))
    expect(line().hindrances).toEqual(['cover: a narrow gap'])
    wall(point(8, 4), point(8, 7))
    expect(line()).toMatchObject({ isBlocked: true, hindrances: ['a wall is in the way'] })
  })

  test('is given by a window and by an altar, but not by a corridor or to a neighbour', () => {
    const { line, wall, ask, place, actor } = range('bind')
    for (const y of [5, 6]) wall(point(2, y), point(14, y))
    expect(line().hindrances).toEqual([])
    const prop = { id: 'altar', size: 1, turns: 0 }
    ask('marks.add', { mark: { kind: 'prop', prop, points: [point(9.5, 5.5)] } })
    expect(line().hindrances).toEqual(['cover: altar'])
    wall(point(10, 5), point(10, 6), 'window')
    expect(line().hindrances).toEqual(['cover: a window'])
    place(actor, at(9))
    expect(line().hindrances).toEqual([])
  })
})

describe('an attack takes cover and darkness from the map', () => {
  test.each([
    ['bind', 'Pib', 'throw', { cover: 'wall', circumstances: ['dark'] }, { missile: 'dagger' }],
    ['tactics', 'Vesna', 'attack', { cover: ['yes'], darkness: ['yes'] }],
    [
      'boothill',
      'Jed',
      'shoot',
      { cover: ['left leg', 'right leg'], circumstances: ['Half hidden'] },
    ],
    ['mythos', '', 'attack', { circumstances: ['Darkness', 'Cover'] }],
    ['fifth', '', 'attack', { cover: 'Half', disadvantage: ['yes'] }],
    ['cairn', '', 'attack', { impaired: ['yes'] }],
  ])('in %s', (ruleset, shooter, action, hindered, given = {}) => {
    const { steps, paint, darken } = range(ruleset, shooter)
    const clear = answersIn(steps(action, given))
    for (const [key, answer] of Object.entries(hindered)) expect(clear[key]).not.toEqual(answer)
    paint('stores', at(9))
    darken()
    expect(answersIn(steps(action, given))).toMatchObject(hindered)
  })

  test('a light on the target lifts the darkness of an earlier blow', () => {
    const { steps, darken, run, place, ask, actor, target } = range('bind', 'Marl')
    darken()
    place(actor, at(9))
    run({ id: 'attack', actor, answers: { target } }, { apply: true, roll: 'all' })
    ask('tokens.set', { ids: [actor], light: 3 })
    expect(answersIn(steps('attack')).circumstances).not.toContain('dark')
  })
})

describe('an area', () => {
  test('of a scatter gun is lit, and ticks those inside, nearest first', () => {
    const { steps, stranger, place, target } = range('boothill', 'Doc')
    place(target, at(8))
    const [far, near] = [stranger('Far', at(9, 6)), stranger('Near', at(7, 4))]
    stranger('Clear', at(8, 7))
    const shot = steps('shoot', { range: 'medium' })
    expect(shot.find(({ cells }) => cells).cells).toHaveLength(9)
    expect(answersIn(shot).spread).toEqual([near, far])
  })

  test('of a full-auto cone spares whoever the GM unticks', () => {
    const { steps, stranger, target } = range('tactics', 'Vesna')
    const near = stranger('Near', at(7))
    const toward = at(10)
    expect(answersIn(steps('full-auto-cone', { toward })).caught.slice(0, 2)).toEqual([
      near,
      target,
    ])
    const rolls = steps('full-auto-cone', { toward, caught: [target] }).map(({ label }) => label)
    expect(rolls.filter((label) => label?.startsWith('To hit'))).toEqual([
      expect.stringContaining('Mark'),
    ])
  })

  test('of a breath is read from its words, and stopped by walls', () => {
    const { campaign, steps, stranger, wall, actor, target } = range('fifth')
    campaign.dispatcher.transact('Teach', (table) => {
      table.character(actor).sheet.values.actions =
        'Breath. Each creature in a 30-foot cone must make a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save.'
    })
    const near = stranger('Near', at(8, 4))
    stranger('Beyond', at(12))
    stranger('Sheltered', at(10, 7))
    wall(point(9, 6.5), point(9, 9))
    expect(answersIn(steps('ability', { ability: 'Breath' })).caught).toEqual([near, target])
  })
})

test('a template goes in the same step as the damage that it does', () => {
  const { campaign, ask, run, actor, target } = range('cairn')
  const points = [point(8, 5.5), point(12, 5.5)]
  const template = ask('marks.add', { mark: { kind: 'circle', points } })
  const before = contents(campaign)
  const call = { id: TAKE_HARM, group: [actor, target], answers: { amount: '1' } }
  run({ ...call, onMap: { template } })
  expect(ask('map.marks')).toHaveLength(1)
  run({ ...call, onMap: { template } }, { apply: true, roll: 'all' })
  expect(ask('map.marks')).toEqual([])
  campaign.request('history.undo')
  expect(contents(campaign)).toEqual(before)
})

test('foes gather where the GM points', () => {
  const { campaign, ask, run } = range('bind')
  const { call } = campaign.request('bar.read', { line: '3 goblins' })
  run({ ...call, onMap: { cell: at(3, 15) } }, { apply: true, roll: 'all' })
  const cells = ask('map.tokens').tokens.flatMap(({ name, cell }) =>
    /^Goblin/.test(name) ? cell : [],
  )
  expect(cells.map(({ q, r }) => Math.max(Math.abs(q - 3), Math.abs(r - 15)))).toEqual([0, 1, 1])
})

describe('the players', () => {
  test('see a prop only where the map is revealed', () => {
    const { ask, table, scene } = range('bind')
    const stamp = (id, x) =>
      ask('marks.add', {
        mark: { kind: 'prop', prop: { id, size: 1, turns: 2 }, points: [point(x, 5.5)] },
      })
    stamp('chest', 4.5)
    stamp('altar', 20.5)
    ask('fog.set', { shape: { kind: 'brush', points: [point(5, 5)], radius: 3 }, reveals: true })
    expect(publicDrawing(table(), scene).marks.map(({ prop }) => prop)).toEqual([
      { id: 'chest', size: 1, turns: 2 },
    ])
  })

  test('see their own reach and path, which give away neither a lurker nor the fog', async () => {
    const { campaign, ask, place, scene, actor, target } = range('bind', 'Marl')
    type(campaign, 'fight')
    place(target, at(6))
    ask('tokens.set', { ids: [target], isHidden: true })
    const points = [point(3, 3), point(9, 3), point(9, 8), point(3, 8)]
    ask('fog.set', { shape: { kind: 'polygon', points }, reveals: true })
    const { presenter, seen } = presented(campaign)
    presenter.show({ kind: 'scene', id: scene })
    presenter.trace({ id: actor })
    presenter.trace({ id: actor, to: at(7) })
    const { bands, way } = (await seen()).reach
    expect(bands.flatMap(({ cells }) => cells)).toHaveLength(30)
    expect(way).toEqual([5.5, 6.5, 7.5].map((x) => point(x, 5.5)))
    ask('tokens.set', { ids: [target], isHidden: false })
    presenter.trace({ id: target })
    expect((await seen()).reach).toBeNull()
  })
})
