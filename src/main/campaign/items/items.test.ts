import { describe, expect, test } from 'vitest'
import { rulesetFor, rulesets } from '@main/rules'
import { priceText } from '@main/rules/core/currency'
import { asKnown } from '../audience/characters'
import { toldTo } from '../audience/log'
import { act, contents, newCampaign, type } from '../testing/campaigns'
import { pair } from './testing'

describe.each(rulesets.map(({ id }) => rulesetFor(id)))('in $name', ({ id, gear }) => {
  const money = (amount) => priceText(gear.currency, amount)

  test('a name is enough for a thing, which is given, stashed, dropped and used up', () => {
    const { campaign, oda, brin, carried } = pair(id)
    const before = contents(campaign)
    type(campaign, 'oda gets tin astrolabe, 3 silver spoons')
    expect(type(campaign, 'oda gives tin astrolabe to brin')).toEqual([
      'Oda gives Brin: tin astrolabe.',
    ])
    type(
      campaign,
      'oda stashes 1 spoon',
      'oda drops a silver spoon',
      'brin takes spoon',
      'oda uses spoon',
    )
    expect([carried(oda), carried(brin)]).toEqual([[], ['tin astrolabe', 'silver spoon']])
    expect(type(campaign, 'brin takes spoon')).toEqual(['Brin takes from the stash: silver spoon.'])
    expect(carried(brin)).toEqual(['tin astrolabe', '2 silver spoons'])
    for (let step = 0; step < 7; step++) campaign.request('history.undo')
    expect(contents(campaign)).toEqual(before)
  })

  test('coins change hands with change made, and too little is stopped', () => {
    const { campaign, oda, brin, wealth } = pair(id)
    type(
      campaign,
      `oda +${money(900)}`,
      `oda gives ${money(400)} to brin`,
      `brin pays ${money(50)}`,
    )
    expect([wealth(oda), wealth(brin)]).toEqual([500, 350])
    expect(() => type(campaign, `brin pays ${money(351)}`)).toThrow(`and Brin has ${money(350)}`)
    const { call } = campaign.request('bar.read', { line: `brin pays ${money(351)}` })
    act(campaign, call.id, { ...call.answers, 'too-dear': true }, brin)
    expect(wealth(brin)).toBe(0)
  })

  test('a hoard is shared out, coins evenly', () => {
    const { campaign, oda, brin, wealth, carried } = pair(id)
    const hoard = campaign.request('hoard.create', { name: 'cart', where: 'party' })
    act(campaign, 'grant', { to: `hoard:${hoard}`, gear: `5 pearls, crown, ${money(301)}` })
    type(campaign, 'share out the cart')
    expect([wealth(oda), wealth(brin)]).toEqual([151, 150])
    expect([carried(oda), carried(brin)].flat().sort()).toEqual(['2 pearls', '3 pearls', 'crown'])
    expect(() => type(campaign, 'share out the cart')).toThrow('Nothing is in the cart')
  })

  test('players know only a thing’s guise until it is identified', () => {
    const { campaign, oda, make, carried } = pair(id)
    make('item', 'Zq eye', { guise: 'glass bead', price: money(7700) })
    type(campaign, 'oda gets zq eye', 'oda gives glass bead to brin', 'brin gives bead to oda')
    const table = campaign.dispatcher.draft()
    const known = asKnown(table, table.character(oda))
    const seen = [
      toldTo('everyone', table.store.log.latest(99)),
      table.ruleset.views.sheet(table, known),
    ]
    expect(JSON.stringify(seen)).not.toMatch(/Zq|Worth/)
    expect(type(campaign, 'identify glass bead')).toEqual([
      'Oda’s glass bead is identified: Zq eye.',
    ])
    expect(carried(oda)).toEqual(['Zq eye'])
  })

  test('a shop’s stock is rolled, edited and bought from', () => {
    const { campaign, oda, make, carried, wealth } = pair(id)
    const shop = make('shop', 'Maud’s')
    act(campaign, 'roll-stock', { shop, chance: 6 })
    expect(campaign.request('shop.view', { id: shop }).rows.length).toBeGreaterThan(10)
    campaign.request('shop.stock', { id: shop, text: '2 eel pies' })
    campaign.request('shop.setLine', { id: shop, line: 0, field: 'price', value: money(30) })
    type(campaign, `oda +${money(100)}`, 'oda buys 2 eel pies')
    expect([carried(oda), wealth(oda)]).toEqual([['2 eel pies'], 40])
    expect(() => type(campaign, 'oda buys eel pie')).toThrow('Maud’s has none left.')
  })
})

test('only identical things stack', () => {
  const { campaign, oda, brin, sheet } = pair('bind')
  type(campaign, 'oda gets longsword (attack +5, damage +9)', 'brin gets longsword')
  type(campaign, 'oda gives longsword to brin')
  const damages = (id) => sheet(id).gear.map(({ weapon, count }) => [count, weapon.damage])
  expect(damages(brin)).toEqual([
    [1, 2],
    [1, 9],
  ])
  type(campaign, 'brin gives longsword (attack +5) to oda')
  expect([damages(oda), damages(brin)]).toEqual([[[1, 9]], [[1, 2]]])
})

test('a thing with several uses goes with the last', () => {
  const { campaign, oda, carried } = pair('bind')
  type(campaign, 'oda gets 2 wands (uses 2)')
  expect(type(campaign, 'oda uses wand', 'oda uses wand')).toEqual([
    'Oda uses the wand: 1 use left.',
    'Oda uses up: wand.',
  ])
  expect(carried(oda)).toEqual(['wand'])
})

test('the fallen are looted as a fight ends, and what is left stays where it fell', () => {
  const campaign = newCampaign('skirmish', { sample: true })
  const ground = () =>
    campaign.request('table.view').panels.find(({ title }) => title === 'On the ground')
  const lines = type(campaign, 'goblin 1 -99 hp', 'goblin 2 -99 hp', 'end fight')
  expect(lines).toContain('Found on Goblin 1 and Goblin 2: 2 shortswords and 2 padded coats.')
  type(campaign, 'jory takes 1 shortsword')
  const left = ground()
  expect(left.blocks[0].items.map(({ text }) => text)).toEqual(['Shortsword', '2 padded coats'])
  const { inUse } = campaign.request('map.scenes')
  act(campaign, 'leave-map')
  expect(ground()).toBeUndefined()
  act(campaign, 'go-to-map', { map: inUse })
  expect(ground()).toEqual(left)
})

test('a cart bears 60 unless the GM says otherwise, and a donkey only so much', () => {
  const campaign = newCampaign('bind', { sample: true })
  act(
    campaign,
    'acquire',
    { gear: '20 sp' },
    campaign.dispatcher.draft().characters('player')[0].id,
  )
  type(campaign, 'marl buys cart')
  const cart = () => campaign.request('hoard.list').hoards.find(({ name }) => name === 'Cart')
  const load = (gear) => act(campaign, 'grant', { to: `hoard:${cart().id}`, gear })
  load('60 rations')
  expect(() => load('rope')).toThrow('That makes 61 in the cart, which bears 60.')
  campaign.request('hoard.setLimit', { id: cart().id, limit: 70 })
  load('rope')
  expect(JSON.stringify(cart().panel)).toContain('61 of 70')
  expect(() => type(campaign, 'thistle gains 40 rations')).toThrow('Thistle cannot move')
})
