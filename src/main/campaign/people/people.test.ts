import { expect, test } from 'vitest'
import { rulesetFor, rulesets } from '@main/rules'
import { toldTo } from '../audience/log'
import { Party } from '../road/testing'
import { act, contents } from '../testing/campaigns'
import { traitsOf } from './traits'

const people = ({ campaign }: Party) => campaign.request('person.list')
const history = ({ campaign }: Party, id: string) =>
  campaign
    .request('record.history', { kind: 'character', id, most: 20 })
    .lines.map(({ text }) => text)

test.each(rulesets.map(({ id }) => rulesetFor(id)))(
  'in $id, one line makes someone with a name and a trait, and Undo unmakes them',
  (ruleset) => {
    const party = new Party({ Marl: {} }, ruleset.id)
    const before = contents(party.campaign)
    party.type('person a ferryman')
    const [{ name, trait, ...rest }] = people(party)
    expect(
      rulesetFor(ruleset.id)
        .names()
        .first.some((first) => name.startsWith(first)),
    ).toBe(true)
    expect(traitsOf(rulesetFor(ruleset.id))).toContain(trait)
    expect(rest).toMatchObject({ calling: 'ferryman', isMet: true, isHere: true, hasStats: false })
    party.campaign.request('history.undo')
    expect(contents(party.campaign)).toEqual(before)
  },
)

test('their page says where they were met, and all that has happened since', () => {
  const party = new Party({ Marl: { rations: 6 } }).onTheMap()
  const { campaign } = party
  campaign.request('place.save', { place: { name: 'Sallow Ford', cell: { q: 1, r: 0 } } })
  campaign.request('road.putGroup', { cell: { q: 1, r: 0 } })
  party.type('person Hob Crake, ferryman, hums, badly', 'note the ferryman lied')
  const [{ id }] = people(party)
  party.type('travel 10', 'promise bring Hob a new rope', 'log they curse the ferryman')
  campaign.request('person.set', { id, attitude: 'wary', faction: 'Sallow Ford' })

  expect(campaign.request('person.view', { id })).toMatchObject({
    isHere: false,
    where: { name: 'Sallow Ford' },
    met: { date: 'Yonders 1, 8104', where: { name: 'Sallow Ford' } },
    factionPage: { kind: 'place' },
  })
  expect(history(party, id)).toEqual([
    'Hob Crake is now wary.',
    'Promise: Bring Hob a new rope.',
    'the ferryman lied',
    'Hob Crake, ferryman: hums, badly.',
    'They meet Hob Crake.',
  ])
  expect(() => party.type('person hob crake, cook')).toThrow('already')
})

test('one who is only prepared is unknown to the players until met', () => {
  const party = new Party({ Marl: {} })
  const { campaign } = party
  const id = campaign.request('person.create', { name: 'Vetch' })
  campaign.request('person.set', { id, attitude: 'hostile' })
  campaign.request('person.giveStats', { id, creature: 'built-in:Goblin' })
  const read = () => JSON.stringify(toldTo('everyone', campaign.dispatcher.store.log.latest(20)))
  expect(read()).not.toContain('Vetch')
  act(campaign, 'meet-person', { who: id })
  expect(read()).toContain('They meet Vetch.')
})

test('a person who dies is not cleared away with the rest', () => {
  const party = new Party({ Marl: {} }, 'skirmish')
  const { campaign } = party
  party.type('2 goblins', 'fight')
  const foes = campaign.dispatcher.draft().characters('foe')
  campaign.request('person.set', { id: foes[0]!.id })
  party.type('goblin 1 hp 0', 'goblin 2 hp 0')
  act(campaign, 'end-fight', { clear: true })
  expect(campaign.dispatcher.draft().characters('foe')).toHaveLength(1)
  expect(people(party)).toMatchObject([{ name: 'Goblin 1', isDead: true, isHere: false }])
})
