/** A new GM runs these with no other preparation, so nothing in them may lead nowhere. */
import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { simulateFight } from '@main/rules/core/forecast/simulation'
import { addFight, figuresOf, noScore } from '@main/rules/core/forecast/tally'
import { textsAt } from '@main/rules/core/paths'
import { followLink } from './core/links'
import { linksOf } from './core/record-index'
import { scenarioOf } from './forecast/scenarios'
import { newCampaign } from './testing/campaigns'

test.each(rulesets)('in the sample of $id, every link, command and room works', ({ id }) => {
  const campaign = newCampaign(id, { sample: true })
  const { store, registry } = campaign.dispatcher
  const table = campaign.dispatcher.draft()
  const records = registry.kinds.flatMap((of) =>
    store.records.all(of.kind).map(({ data }) => ({ of, value: JSON.parse(data) })),
  )
  const links = records.flatMap(({ of, value }) => linksOf(of, value))
  expect(links.filter((name) => !followLink(table, name))).toEqual([])

  const prose = records.flatMap(({ of, value }) => textsAt(value, of.prose)).join('\n')
  const lines = [...prose.matchAll(/`do: (.+?)`/g)].map(([, line]) => line!)
  expect(lines.filter((line) => !campaign.request('bar.read', { line }))).toEqual([])

  const rooms = records.filter(({ of }) => of.kind === 'room').map(({ value }) => value)
  // The plain game has no setting, and so no site.
  expect(rooms.length).toBeGreaterThanOrEqual(id === 'plain' ? 0 : id === 'bind' ? 8 : 3)
  const deadEnds = rooms.filter(
    (room) => room.floor && campaign.request('room.view', { id: room.id })!.ways.length === 0,
  )
  expect(deadEnds.map(({ title }) => title)).toEqual([])
})

test.each(['bind', 'cairn', 'fifth', 'plain'])(
  'the party of %s should win its first fights',
  (id) => {
    const campaign = newCampaign(id, { sample: true })
    const prepared = campaign.request('encounters.view').map((each) => each.id)
    for (const encounter of prepared.length > 0 ? prepared : [null]) {
      const table = campaign.dispatcher.draft()
      const [scenario, score] = [scenarioOf(table, encounter, 1), noScore()]
      for (let number = 1; number <= 60; number++)
        addFight(score, number, simulateFight(table.ruleset, scenario, { seed: 1, number }))
      expect(figuresOf(scenario, [score]).won.chance).toBeGreaterThan(0.8)
    }
  },
)
