import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { simulateFight } from '@main/rules/core/forecast/simulation'
import { addFight, figuresOf, noScore, share } from '@main/rules/core/forecast/tally'
import type { Campaign } from '../campaign'
import { builtInCreatures } from '../characters/bestiary'
import { attempt } from '../core/attempt'
import { contents, newCampaign, type } from '../testing/campaigns'
import { harmAhead } from './outlook'
import { forecastOf, runForecast } from './run'
import { planForecast, scenarioOf } from './scenarios'

const D6 = [1, 2, 3, 4, 5, 6]
const TWO_D6 = D6.flatMap((dark) => D6.map((light) => dark + light))
const chanceThat = (holds: (roll: number) => boolean) => TWO_D6.filter(holds).length / 36

/** Bare fists and no load, so that every exchange is like the last. */
function brawlers({ brawl = 0, fp = 0 }) {
  const campaign = newCampaign('bind')
  const actor = campaign.request('character.create', { name: 'Marl', role: 'player' })
  type(campaign, `marl brawl ${brawl}`, `marl fp ${fp}`, 'npc Thug', 'thug fp 0')
  const target = campaign.request('fight.view').cast.at(-1)!.id
  return { campaign, actor, target }
}

function figuresFor({ dispatcher }: Campaign, fights: number) {
  const [scenario, score] = [scenarioOf(dispatcher.draft(), null, 1), noScore()]
  for (let number = 1; number <= fights; number++)
    addFight(score, number, simulateFight(dispatcher.ruleset, scenario, { seed: 1, number }))
  return figuresOf(scenario, [score])
}

describe('the simulator', () => {
  test.each(rulesets)('plays a fight of $id in silence as it does when read out', ({ id }) => {
    const table = newCampaign(id, { sample: true }).dispatcher.draft()
    const [state, creatures] = [table.copyOfState(), builtInCreatures(table.ruleset)]
    for (let number = 1; number <= 20; number++) {
      const foes = [1, 7, 13].map((step) => ({
        ...creatures[(step * number) % creatures.length],
        id: `foe-${step}`,
        role: 'foe',
      }))
      const characters = [...structuredClone(table.characters('player')), ...foes]
      const fight = [table.ruleset, { state: { ...state, characters } }, { seed: 1, number }]
      expect(simulateFight(...fight)).toEqual(simulateFight(...fight, () => {}))
    }
  })

  test('agrees, within its error, with a duel solved exactly', () => {
    const [hit, hurt] = [chanceThat((roll) => roll - 1 > 7), chanceThat((roll) => roll - 1 < 7)]
    const wins = (own: number, foe: number): number => {
      if (foe <= 0 || own <= 0) return foe <= 0 ? 1 : 0
      const onwards = D6.map(
        (damage) => hit * wins(own, foe - damage) + hurt * wins(own - damage, foe),
      )
      return onwards.reduce((sum, chance) => sum + chance / 6, 0) / (hit + hurt)
    }
    const { campaign } = brawlers({ fp: 4 })
    type(campaign, 'thug brawl 1')
    const { won } = figuresFor(campaign, 4000)
    expect(won.high - won.low).toBeLessThan(0.04)
    expect(wins(6 + 4, 6)).toBeGreaterThan(won.low)
    expect(wins(6 + 4, 6)).toBeLessThan(won.high)
  })

  test('finds equal brawlers even', () => {
    const { won } = figuresFor(brawlers({}).campaign, 4000)
    expect([won.low < 0.5, won.high > 0.5]).toEqual([true, true])
  })

  test.each([
    ['skirmish', 'bandit'],
    ['boothill', 'cowhand'],
  ])('finds equal sides even in %s', (ruleset, creature) => {
    const campaign = newCampaign(ruleset)
    const { id } = campaign
      .request('bestiary.view')
      .creatures.find(({ name }) => name.toLowerCase() === creature)!
    for (const role of ['companion', 'foe', 'foe', 'companion'] as const)
      campaign.request('character.copy', { id, role })
    const { ruleset: rules } = campaign.dispatcher
    const scenario = scenarioOf(campaign.dispatcher.draft(), null, 1)
    // Both sides can fall at once, so count the fights that each comes out of alive.
    const survivals = { companion: 0, foe: 0 }
    for (let number = 1; number <= 1500; number++) {
      let last
      simulateFight(rules, scenario, { seed: 1, number }, (table) => (last = table))
      for (const role of ['companion', 'foe']) {
        if (last.characters(role).some((who) => !rules.views.standing(last, who).isDown))
          survivals[role]++
      }
    }
    const { low, high } = share(survivals.companion, survivals.companion + survivals.foe)
    expect([low < 0.5, high > 0.5]).toEqual([true, true])
  })

  test('finds a troupe likelier to win rested than after a forced march', () => {
    const campaign = newCampaign('bind', { sample: true })
    type(campaign, '6 goblins')
    const plan = planForecast(campaign.dispatcher, { encounter: null, seed: 1, marchMiles: 20 })
    const scores = runForecast({ ...plan, sweep: [] })
      .take(60)
      .toArray()
      .at(-1)!
    const [rested, marched] = forecastOf(plan, [scores]).comparisons
    expect([rested!.label, marched!.label]).toEqual(['Rested for a week', 'After 20 miles'])
    expect(rested!.won.low).toBeGreaterThan(marched!.won.high)
  })

  test.each(rulesets.map(({ id }) => id))(
    'repeats from a seed and touches nothing, in %s',
    (ruleset) => {
      const campaign = newCampaign(ruleset, { sample: true })
      const [fearsome] = campaign
        .request('bestiary.view')
        .creatures.toSorted((a, b) => b.rating - a.rating)
        .slice(4)
      type(campaign, `2 ${fearsome!.name}`)
      const before = contents(campaign)
      const early = (seed: number, of = 1) => {
        const plan = planForecast(campaign.dispatcher, { encounter: null, seed, marchMiles: 18 })
        const lane = (index: number) => runForecast(plan, { index, of }).take(2).toArray().at(-1)!
        return forecastOf(
          plan,
          Array.from({ length: of }, (_, index) => lane(index)),
        )
      }
      expect(early(7, 3)).toEqual(early(7))
      expect(early(7)).not.toEqual(early(8))
      expect(contents(campaign)).toEqual(before)

      const { examples } = early(7).main!
      for (const [ending, number] of Object.entries(examples)) {
        const fight = campaign.request('forecast.fight', { encounter: null, seed: 7, number })
        expect(fight.ending).toBe(ending)
        expect(fight.rounds[0]!.length).toBeGreaterThan(0)
      }
    },
  )
})

test('an attack’s expected damage and chance to drop match brute force', () => {
  const { campaign, actor, target } = brawlers({})
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 3 }), fc.integer({ min: 1, max: 6 }), (brawl, hp) => {
      type(campaign, `marl brawl ${brawl}`, `thug hp ${hp}`)
      const call = campaign.request('fight.engage', { actor, target })!
      const { harms, isExact } = harmAhead(
        campaign.dispatcher.draft(),
        attempt(campaign.dispatcher, call),
      )
      const hit = chanceThat((roll) => roll + brawl > 7)
      expect(isExact).toBe(true)
      expect(harms[0]).toMatchObject({
        name: 'Thug',
        expected: expect.closeTo(
          D6.reduce((sum, damage) => sum + (hit * damage) / 6, 0),
          10,
        ),
        chanceToDrop: expect.closeTo((hit * D6.filter((damage) => damage >= hp).length) / 6, 10),
      })
    }),
    { numRuns: 12 },
  )
})

test('what is at stake is told while an attack waits for dice, and for nothing else', () => {
  const { campaign, actor, target } = brawlers({})
  const outlook = (call) => [
    campaign.request('action.run', { call })!.hasOutlook,
    campaign.request('action.outlook', { call }),
  ]
  expect(outlook(campaign.request('fight.engage', { actor, target }))).toEqual([
    true,
    ['Thug', 'Marl'].map((name) => `${name}: 1.5 HP at stake on average, 7% to drop`),
  ])
  const check = campaign.request('bar.read', { line: 'marl strength athletics' })
  expect(outlook(check.call)).toEqual([false, []])
})
