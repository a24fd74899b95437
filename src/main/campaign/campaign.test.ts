import { setImmediate } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import type { Campaign } from './campaign'
import { Watches } from './core/watches'
import { runLines } from './core/lines'
import { contents, newCampaign, reopened, type } from './testing/campaigns'

const names = (campaign: Campaign) => campaign.request('fight.view').cast.map(({ name }) => name)
const logged = (campaign: Campaign) =>
  campaign.request('log.latest', { limit: 50 }).map(({ text }) => text)
const recruit = (campaign: Campaign, name: string) =>
  campaign.request('character.create', { name, role: 'player' })

describe('undo', () => {
  test('two steps of one name leave the history at different positions', () => {
    const campaign = newCampaign('bind')
    const [first, second] = [1, 2].map(() => {
      campaign.dispatcher.transact('Walk on', (table) => table.log({ kind: 'travel', text: 'On.' }))
      return campaign.request('history.view')
    })
    expect(second.undo).toBe(first.undo)
    expect(second.position).not.toBe(first.position)
  })

  test('names its step, takes back its log entries, and survives a restart', () => {
    let campaign = newCampaign('bind')
    recruit(campaign, 'Marl')
    campaign = reopened(campaign)
    expect(campaign.request('history.view')).toEqual({
      head: 2,
      position: expect.any(String),
      undo: 'Add Marl',
      redo: null,
    })
    campaign.request('history.undo')
    expect([names(campaign), logged(campaign)]).toEqual([[], []])
    campaign = reopened(campaign)
    campaign.request('history.redo')
    expect([names(campaign), logged(campaign)]).toEqual([['Marl'], ['Marl joins the troupe.']])
  })

  test('redo gives the same dice again', () => {
    const campaign = newCampaign('bind')
    const rolled = type(campaign, '100d100')
    campaign.request('history.undo')
    campaign.request('history.redo')
    expect(logged(campaign)).toEqual(rolled)
  })

  test('a new step ends what could be redone', () => {
    const campaign = newCampaign('bind')
    recruit(campaign, 'Marl')
    campaign.request('history.undo')
    recruit(campaign, 'Pib')
    expect(campaign.request('history.redo')).toBeNull()
    expect(logged(campaign)).toEqual(['Pib joins the troupe.'])
  })

  test('cannot take a sample apart', () => {
    expect(newCampaign('bind', { sample: true }).request('history.undo')).toBeNull()
  })
})

describe('the dispatcher', () => {
  test('refuses a request that is unknown or malformed', () => {
    const campaign = newCampaign('bind')
    expect(() => campaign.dispatch('constructor', {})).toThrow('no request')
    expect(() => campaign.dispatch('character.create', { name: 7, role: 'player' })).toThrow('name')
    expect(() => campaign.dispatch('party.view', { extra: true })).toThrow('extra')
  })

  test('a preview changes nothing', () => {
    const campaign = newCampaign('bind')
    const before = contents(campaign)
    const { call } = campaign.request('bar.read', { line: '3 goblins' })!
    expect(campaign.request('action.run', { call })?.preview).toHaveLength(1)
    expect(contents(campaign)).toEqual(before)
  })

  test('lines run together are applied all or none', () => {
    const campaign = newCampaign('bind')
    expect(() => runLines(campaign.dispatcher, ['3 goblins', '2 jabberwocks'])).toThrow(
      'jabberwocks',
    )
    expect([names(campaign), logged(campaign)]).toEqual([[], []])
  })

  test('a damaged record does not block the rest', () => {
    const campaign = newCampaign('bind')
    const id = recruit(campaign, 'Marl')
    recruit(campaign, 'Pib')
    const after = '{"name":'
    campaign.dispatcher.store.records.apply([{ kind: 'character', id, before: null, after }])
    expect(names(campaign)).toEqual(['Pib'])
  })

  test('a draft lists names as it has changed them, without loading the rest', () => {
    const campaign = newCampaign('bind')
    const [marl, pib] = ['Marl', 'Pib', 'Hask'].map((name) => recruit(campaign, name))
    const table = campaign.dispatcher.draft()

    table.character(marl!).name = 'Marla'
    table.remove(pib!)
    expect(table.names('player').sort()).toEqual(['Hask', 'Marla'])
    expect(table.characters('player')).toHaveLength(2)
  })

  test('a watched view is looked at again only when what it read has changed', async () => {
    const campaign = newCampaign('bind')
    const seen: unknown[] = []
    const watches = new Watches(campaign.dispatcher)
    watches.add('name', (table) => seen.push(campaign.dispatch('campaign.name', {}, table)))
    recruit(campaign, 'Marl')
    await setImmediate()
    campaign.request('campaign.rename', { name: 'The Edge' })
    await setImmediate()
    expect(seen).toEqual(['Test', 'The Edge'])
  })
})

describe('the command bar', () => {
  test('numbers foes on from those already in play', () => {
    const campaign = newCampaign('bind')
    type(campaign, '2 wolves', 'add wolf', 'add bear')
    expect(names(campaign)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3', 'Bear'])
  })

  test('changes a number by hand, and logs that it was', () => {
    const campaign = newCampaign('bind')
    recruit(campaign, 'Sindë')
    expect(type(campaign, 'sinde −2 hp')).toContain('Sindë: HP set from 6 to 4.')
    expect(type(campaign, 'sinde str = -1')).toContain('Sindë: Strength set from 0 to −1.')
  })

  test('takes real dice after a colon, as a sum or as faces', () => {
    const lines = ['2d6+3: 7', 'roll 2d6+3: 3 4', '2d6+3: =10']
    expect(new Set(type(newCampaign('bind'), ...lines))).toEqual(new Set(['Rolled 2d6 + 3: 10.']))
  })

  test('says where a roll cannot be read', () => {
    expect(() => newCampaign('bind').request('bar.read', { line: '2d6+x' })).toThrow('position 5')
  })
})
