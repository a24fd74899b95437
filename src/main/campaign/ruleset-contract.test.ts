/** What every registered ruleset must hold to. */
import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { Campaign } from './campaign'
import { fieldsOf } from './characters/fields'
import { checkCampaign } from './check'
import { FEATURES } from './features'
import { contents, newCampaign, reopened, type } from './testing/campaigns'
import { actAtRandom } from './testing/random-play'

const SEED = Number(process.env.SEED ?? 8104)
const ACTIONS = Number(process.env.ACTIONS ?? 300)

/** Words that would show a bug on screen. */
const GARBLED = /\bundefined\b|\bNaN\b|\[object |\bInfinity\b/

function everyView(campaign: Campaign) {
  const fight = campaign.request('fight.view')
  const views = ['character.statBlock', 'character.sheet', 'character.actions'] as const
  return JSON.stringify([
    fight,
    campaign.request('party.view'),
    campaign.request('table.view'),
    campaign.request('log.latest', { limit: 200 }),
    fight.cast.flatMap(({ id }) => views.map((name) => campaign.request(name, { id }))),
  ])
}

describe.each(rulesets.map((ruleset) => [ruleset.name, ruleset] as const))(
  '%s',
  (_name, ruleset) => {
    test('random play never throws, stays valid, and undoes and redoes across restarts', () => {
      const random = seeded(SEED)
      let campaign = new Campaign(
        newCampaign(ruleset.id, { sample: true }).dispatcher.store,
        random,
      )
      const start = contents(campaign)
      campaign.dispatcher.store.transaction(() => {
        for (let action = 1; action <= ACTIONS; action++) {
          actAtRandom(campaign, random)
          if (action % 25 === 0) expect(everyView(campaign)).not.toMatch(GARBLED)
        }
      })
      const end = contents(campaign)
      const log = campaign.request('log.latest', { limit: 200 })
      expect(checkCampaign(campaign)).toEqual([])

      const travel = (way: 'history.undo' | 'history.redo') => {
        campaign = reopened(campaign)
        let steps = 0
        campaign.dispatcher.store.transaction(() => {
          while (campaign.request(way) !== null) steps++
        })
        return steps
      }
      expect(travel('history.undo')).toBeGreaterThan(ACTIONS / 3)
      expect(contents(campaign)).toEqual(start)
      travel('history.redo')
      expect(contents(campaign)).toEqual(end)
      expect(campaign.request('log.latest', { limit: 200 })).toEqual(log)
    })

    test('a character needs only a name to be shown and to fight', () => {
      const campaign = newCampaign(ruleset.id)
      campaign.request('character.create', { name: 'Ada', role: 'player' })
      type(campaign, 'npc Stranger', 'fight')
      expect(campaign.request('fight.view').cast.map(({ isFighting }) => isFighting)).toEqual([
        true,
        true,
      ])
      expect(everyView(campaign)).not.toMatch(GARBLED)
    })

    test('one fighter’s damaged record does not stop the fight being seen and ended', () => {
      const campaign = newCampaign(ruleset.id)
      campaign.request('character.create', { name: 'Ada', role: 'player' })
      type(campaign, 'npc Stranger', 'npc Other', 'fight')
      const { id } = campaign.request('fight.view').cast.find(({ name }) => name === 'Other')!
      const after = '{'
      campaign.dispatcher.store.records.apply([{ kind: 'character', id, before: null, after }])
      expect(everyView(campaign)).toContain('Stranger')
      type(campaign, 'end fight')
      expect(campaign.request('fight.view').heading).toBeNull()
    })

    test('every built-in creature has a stat block, and the quick reference has tables', () => {
      const campaign = newCampaign(ruleset.id)
      const { creatures } = campaign.request('bestiary.view')
      expect(creatures.length).toBeGreaterThan(5)
      for (const { id } of creatures) {
        const block = campaign.request('character.statBlock', { id })
        expect(block?.blocks.length).toBeGreaterThan(0)
        expect(JSON.stringify(block)).not.toMatch(GARBLED)
      }
      const reference = campaign.request('rules.reference')
      expect(reference.length).toBeGreaterThan(2)
      expect(JSON.stringify(reference)).not.toMatch(GARBLED)
    })

    test('no two actions, fields or house rules share a name', () => {
      const table = newCampaign(ruleset.id).dispatcher.draft()
      const actions = [...ruleset.actions, ...FEATURES.flatMap(({ actions = [] }) => actions)]
      const rules = [...ruleset.houseRules, ...ruleset.travel.houseRules]
      const lists = [
        actions.map(({ id }) => id),
        ...[fieldsOf(table), rules].map((each) => each.map(({ key }) => key)),
      ]
      for (const names of lists) expect(names).toEqual([...new Set(names)])
    })
  },
)
