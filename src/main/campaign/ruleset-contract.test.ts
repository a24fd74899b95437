/** What every registered ruleset must hold to. */
import { describe, expect, test } from 'vitest'
import { rulesetFor, rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { Campaign } from './campaign'
import { fieldsOf } from './characters/fields'
import { FEATURES } from './features'
import { contents, newCampaign, reopened, type } from './testing/campaigns'
import { GARBLED } from './testing/invariants'
import { everyView, SeededPlayer } from './testing/seeded-player'

const SEED = Number(process.env.SEED ?? 8104)
const STEPS = Number(process.env.STEPS ?? 120)

/** A party played at random does not last, so a long run is many short campaigns. */
const STEPS_A_CAMPAIGN = 300

describe.each(rulesets.map(({ id, name }) => [name, rulesetFor(id)] as const))(
  '%s',
  (_name, ruleset) => {
    const seeds = Array.from({ length: Math.ceil(STEPS / STEPS_A_CAMPAIGN) }, (_, n) => SEED + n)

    test.each(seeds)(
      'seeded play keeps every invariant, and undoes across restarts: %i',
      (seed) => {
        const random = seeded(seed)
        let campaign = new Campaign(
          newCampaign(ruleset.id, { sample: true }).dispatcher.store,
          random,
        )
        const start = contents(campaign)
        const player = new SeededPlayer(campaign, random)
        player.play(Math.min(STEPS, STEPS_A_CAMPAIGN))
        expect(player.faults).toEqual([])
        expect(new Set(player.played).size).toBeGreaterThan(15)
        const end = contents(campaign)
        const log = campaign.request('log.latest', { limit: 200 })

        const travel = (way: 'history.undo' | 'history.redo') => {
          campaign = reopened(campaign)
          campaign.dispatcher.store.transaction(() => {
            while (campaign.request(way) !== null);
          })
        }
        travel('history.undo')
        expect(contents(campaign)).toEqual(start)
        travel('history.redo')
        expect(contents(campaign)).toEqual(end)
        expect(campaign.request('log.latest', { limit: 200 })).toEqual(log)
      },
    )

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
