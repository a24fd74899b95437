import { describe, expect, test } from 'vitest'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { bandOf } from '../../core/chances'
import { seeded } from '../../core/dice/random'
import { joinFight, leaveFight } from '../../core/fight'
import { play, rolling } from '../../core/play'
import { scripted } from '../../core/testing/script'
import { creatures } from '../character/creatures'
import { isDead } from '../character/numbers'
import { ruleset } from '../ruleset'
import { scene } from '../testing'
import { bandsFor, damageAfter } from './blow'

const foe = { role: 'foe' } as const
const outcomes = ({ fight }) =>
  (fight.turns.steps[0] ? fight.turns.steps : fight.turns.lastRound).map(
    ({ initiative, outcome }) => `${initiative} ${outcome.text}`,
  )

test.each([
  [65, 20, [45, 46, 65, 66], 'Hit Dodged Dodged Miss'],
  [30, 40, [5, 6], 'Hit Dodged'],
  [120, 10, [95, 96], 'Hit Miss'],
])('accuracy %i against dodge %i, rolling %j', (accuracy, dodge, rolls, results) => {
  expect(rolls.map((roll) => bandOf(bandsFor(accuracy, dodge), roll).label).join(' ')).toBe(results)
})

test('absorption takes its percent and armour its points, leaving at least 1', () => {
  expect([damageAfter(9, 25, 2), damageAfter(2, 0, 4)]).toEqual([5, 1])
})

describe('declaring', () => {
  test('no view and no log line shows what was declared', () => {
    const seen = (id) => {
      const { table, act } = scene({ ann: {}, orc: foe })
      act('ann', id)
      const { views, flow } = ruleset
      const ann = table.character('ann')
      return [
        table.events,
        views.panels(table),
        flow.tracker(table),
        views.card(table, ann),
        views.statBlock(table, ann),
      ]
    }
    expect(seen('attack')).toEqual(seen('defend'))
  })

  test('nothing is rolled until all have declared, or are made to pass', () => {
    const { table, run } = scene({ ann: {}, orc: foe })
    expect(() => run('step')).toThrow('Still to declare: ann.')
    run('step', [5, 1], { undeclared: true })
    expect(table.fight.turns.steps.map(({ words }) => words)).toEqual(['Pass', 'Attack ann'])
  })

  test('a monster attacks the nearest foe in reach, or else moves toward it', () => {
    const { table, run } = scene({
      ann: { at: [0, 0] },
      bo: { at: [20, 0] },
      near: { ...foe, at: [2, 0] },
      far: { ...foe, at: [14, 0] },
    })
    run('monsters-declare')
    expect(table.fight.turns.orders).toEqual({
      near: { kind: 'attack', target: 'ann' },
      far: { kind: 'move', target: 'bo' },
    })
  })

  test.each(['attack', 'cast'])('an order to %s that cannot reach may become a Move', (id) => {
    const { table, act } = scene({
      ann: { learned: ['spark'], base: { mana: 2 }, at: [0, 0] },
      orc: { ...foe, at: [21, 0] },
    })
    act('ann', id, { instead: 'move' })
    expect(table.fight.turns.orders.ann).toEqual({ kind: 'move', target: 'orc' })
  })

  test('to carry on is to attack the foe once reached, and to cast while mana lasts', () => {
    const { table, act, run } = scene({
      ann: { at: [0, 0] },
      bo: { learned: ['spark'], base: { mana: 2 }, at: [0, 1] },
      cy: { learned: ['spark'], base: { mana: 4 }, at: [0, 2] },
      orc: { ...foe, at: [9, 0] },
    })
    act('ann', 'move')
    for (const id of ['bo', 'cy']) act(id, 'cast')
    act('orc', 'pass')
    run('run-round', [4, 3, 2, 1, 99, 99])
    run('rest-carry-on')
    expect(table.fight.turns.orders).toEqual({
      ann: { kind: 'attack', target: 'orc' },
      cy: { kind: 'cast', spell: 'spark', target: 'orc' },
    })
  })

  test('declarations close at the reveal', () => {
    const { act, run } = scene({ ann: {}, orc: foe })
    act('ann', 'pass')
    run('step', [5, 1])
    expect(() => act('ann', 'defend')).toThrow('closed')
  })
})

describe('executing', () => {
  const duel = () => {
    const fight = scene({
      ann: { wears: ['dagger'], wounds: 7 },
      orc: { ...foe, wears: ['halberd'], wounds: 7 },
    })
    fight.act('ann', 'attack')
    return fight
  }

  test('the faster weapon kills first, and the slower attack is discarded', () => {
    const { table, run } = duel()
    run('run-round', [5, 10, 20, 2])
    expect(outcomes(table)).toEqual(['9 Kills orc: 2 damage', '8 Discarded: orc is dead'])
  })

  test('the dead take no step of their own, and the deciding round is the last', () => {
    const { table, run } = duel()
    run('step', [5, 10])
    run('step', [20, 2])
    expect([table.fight.round, outcomes(table)[1]]).toEqual([1, '8 Discarded: orc is dead'])
    run('step')
    expect(table.fight.round).toBe(2)
  })

  test('on a tie both can die', () => {
    const { table, run } = duel()
    run('run-round', [4, 10, 20, 2, 20, 2])
    expect(outcomes(table)).toEqual(['8 Kills orc: 2 damage', '8 Kills ann: 3 damage'])
  })

  test.each([true, false])(
    'an attack on one who has moved off is discarded (map: %s)',
    (hasMap) => {
      const at = (q) => (hasMap ? { at: [q, 0] } : {})
      const { table, act, run } = scene({
        ann: { wears: ['longsword'], ...at(0) },
        orc: { ...foe, ...at(2) },
      })
      act('ann', 'attack')
      act('orc', 'move', { way: 'spot', to: { q: 30, r: 0 } })
      run('run-round', [3, 7])
      expect(outcomes(table)[1]).toBe('4 Discarded: orc is 14 m away, and the reach is 2 m')
    },
  )

  test('Defend covers the whole round, however late it comes', () => {
    const { table, act, run } = scene({ ann: {}, orc: foe })
    act('ann', 'defend')
    run('run-round', [1, 9, 31])
    expect(outcomes(table)[0]).toBe('11 ann dodges')
  })

  test('a gap stops those too large for it', () => {
    const { table, act, run } = scene({ ann: {}, ogre: { ...foe, size: 'L' } })
    for (const id of ['ann', 'ogre']) act(id, 'move', { gap: '1 m' })
    run('run-round', [2, 1])
    expect(outcomes(table)).toEqual([
      '2 Moves up to 12 m toward ogre',
      '1 Discarded: a Large creature does not fit a gap of 1 m',
    ])
  })

  test('an item that is gone, or mana that is short, costs the action', () => {
    const { table, act, run, sheet } = scene({
      ann: { gear: 'club', learned: ['club'] },
      orc: { ...foe, learned: ['spark'], base: { mana: 2 } },
    })
    act('ann', 'equip', { item: 'Club' })
    act('orc', 'cast')
    act('ann', 'drop')
    sheet('orc').manaSpent = 1
    run('run-round', [2, 1])
    expect(outcomes(table)).toEqual([
      '2 Discarded: ann no longer has the club',
      expect.stringContaining('2 mana'),
    ])
    expect(sheet('orc').manaSpent).toBe(1)
  })

  test('a fireball burns everyone near its spot, through their armour', () => {
    const { act, run, sheet } = scene({
      ann: { learned: ['fireball'], base: { mana: 12 }, at: [0, 0] },
      orc: { ...foe, wears: ['plate'], at: [10, 0] },
      bo: { at: [13, 0] },
    })
    act('ann', 'cast')
    for (const id of ['orc', 'bo']) act(id, 'pass')
    run('run-round', [3, 2, 1, 75, 5, 70, 6])
    expect([sheet('bo').wounds, sheet('orc').wounds, sheet('ann').manaSpent]).toEqual([6, 5, 12])
  })

  test('darkness on the map costs accuracy, unless the GM waives it', () => {
    const woundsAfter = (dice: number[], answers = {}) => {
      const { table, act, run, sheet } = scene({ ann: { at: [0, 0] }, orc: { ...foe, at: [1, 0] } })
      table.board = { ...table.board!, isInDark: () => true }
      act('ann', 'attack')
      act('orc', 'pass')
      run('run-round', [2, 1, ...dice], answers)
      return sheet('orc').wounds
    }
    expect(woundsAfter([40])).toBe(0)
    expect(woundsAfter([40, 2], { 'ann/darkness': [] })).toBe(2)
  })

  test('a ward covers the next three rounds', () => {
    const { table, act, run } = scene({ ann: { learned: ['ward'], base: { mana: 3 } }, orc: foe })
    const dodges = ['cast', 'pass', 'pass', 'pass'].map((id) => {
      act('ann', id)
      act('orc', 'pass')
      run('run-round', [2, 1])
      return ruleset.views.stats(table, table.character('ann')).dodge
    })
    expect(dodges).toEqual([20, 20, 20, 5])
  })

  test('a latecomer waits for the next round, and a leaver holds nobody up', () => {
    const { table, act, run } = scene({ ann: {}, orc: foe })
    act('ann', 'pass')
    run('step', [9, 1])
    scripted(
      joinFight(
        table,
        ruleset.flow,
        table.add({ name: 'wolf', role: 'foe', sheet: ruleset.sheet.parse({}) }),
      ),
    )
    run('step')
    leaveFight(table, ruleset.flow, table.character('orc'))
    run('step')
    expect(table.fight).toMatchObject({ round: 2, turns: { steps: [], orders: {} } })
  })
})

test.each([
  ['Wolf', 0.95],
  ['Orc raider', 0.65],
  ['Ogre', 0.15],
])('a level 1 Fighter beats a lone %s about %d of the time', (name, chance) => {
  const dice = rolling(seeded(1))
  const { sheet } = creatures().find((entry) => entry.name === name)
  const wins = Array.from({ length: 600 }).filter(() => {
    const ann = {
      className: 'Fighter',
      species: 'Human',
      wears: ['longsword', 'leather coat', 'shield'],
    }
    const { table } = scene({ ann, beast: { ...sheet, ...foe } })
    const isDown = (id) => isDead(table, table.character(id))
    while (!isDown('ann') && !isDown('beast')) play(ruleset.flow.playRound(table), dice)
    return !isDown('ann')
  })
  expect(Math.abs(wins.length / 600 - chance)).toBeLessThan(0.07)
})

test('in a great fight the board keeps the next action in view', () => {
  const names = Array.from({ length: 20 }, (_, index) => `orc${index}`)
  const { table, run, act } = scene({
    ann: {},
    ...Object.fromEntries(names.map((name) => [name, foe])),
  })
  for (const name of ['ann', ...names]) act(name, 'pass')
  run('step', [10, ...names.map((_, index) => (index < 7 ? 9 : 1))])
  run('step')
  run('step')
  const lines = ruleset.views.panels(table)[0].blocks[0].items.map(({ text }) => text)
  expect([lines[0], lines[3], lines.at(-1)]).toEqual([
    '9 · orc4: Pass',
    '1 · orc7: Pass',
    '6 more actions',
  ])
})

test('a typed order waits for the GM if it is a burst, or cannot reach', () => {
  const campaign = newCampaign('skirmish', { sample: true })
  campaign.request('character.set', {
    id: campaign.dispatcher.draft().characters('player')[1].id,
    field: 'learned',
    value: 'spark, fire bolt, fireball',
  })
  const isInstant = (deed) => campaign.request('bar.read', { line: `elowen ${deed} wolf` }).instant
  expect(['casts spark on', 'casts fireball on', 'attacks'].map(isInstant)).toEqual([
    true,
    false,
    false,
  ])
})

test('a spell is declared from the command bar, and no Move is offered once declarations close', () => {
  const campaign = newCampaign('skirmish', { sample: true })
  const others = ['osric', 'gudrun', 'jory'].map((name) => `${name} passes`)
  type(campaign, 'elowen casts spark on wolf', ...others, 'reveal')
  expect(JSON.stringify(campaign.request('table.view'))).toContain('Elowen: Cast spark on Wolf')
  const table = campaign.dispatcher.draft()

  expect(ruleset.flow.reach(table, table.characters('player')[0])).toEqual([])
})
