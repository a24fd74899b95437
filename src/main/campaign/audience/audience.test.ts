import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { presented } from '../display/testing'
import { entriesOf, happen } from '../journal/testing'
import { act, newCampaign, type } from '../testing/campaigns'
import { toldTo } from './log'

const at = (x, y) => ({ x, y })

function table(ruleset = 'bind') {
  const campaign = newCampaign(ruleset)
  const ask = campaign.request.bind(campaign)
  const wren = ask('character.create', { name: 'Wren', role: 'player' })
  const wight = ask('character.create', { name: 'Wyght', role: 'template' })
  const tv = presented(campaign)
  const named = (name) =>
    campaign.dispatcher
      .draft()
      .characters('foe')
      .find((foe) => foe.name === name)
  const told = () => toldTo('everyone', entriesOf(campaign)).map(({ text }) => text)
  const recap = () => ask('log.recap', { audience: 'everyone' }).lines
  const onTv = async () => (await tv.seen()).figures.map(({ name }) => name)
  const everything = async () => (await tv.seen()) && JSON.stringify([tv.sent, told(), recap()])
  const blow = (foe) =>
    happen(campaign, {
      kind: 'fight',
      text: `${foe.name} hits Wren.`,
      who: [foe, { id: wren, name: 'Wren' }],
      tallies: [{ verb: 'lost', what: 'HP', amount: 3, who: { id: wren, name: 'Wren' } }],
    })
  return { campaign, ask, wren, wight, tv, named, told, recap, onTv, everything, blow }
}

function onMap(ruleset?: string) {
  const made = table(ruleset)
  const scene = made.ask('scene.create', { shape: 'square' })
  made.tv.presenter.show({ kind: 'scene', id: scene })
  const place = (id, q, r) => made.ask('tokens.place', { scene, places: [{ id, cell: { q, r } }] })
  const fog = (left, reveals) => {
    const points = [at(left, 0), at(40, 0), at(40, 30), at(left, 30)]
    made.ask('fog.set', { scene, shape: { kind: 'polygon', points }, reveals })
  }
  place(made.wren, 2, 2)
  return { ...made, scene, place, fog }
}

describe('whoever is brought in', () => {
  test('stays off the display while being placed, until revealed', async () => {
    const { campaign, named, place, onTv, told, everything } = onMap()
    type(campaign, '2 wyghts')
    place(named('Wyght 1').id, 4, 4)
    expect(await everything()).not.toContain('Wyght')

    type(campaign, 'reveal wyghts')
    expect(await onTv()).toEqual(['Wren', 'Wyght 1', 'Wyght 2'])
    expect(told().at(-1)).toBe('They meet Wyght 1 and Wyght 2.')
    campaign.request('history.undo')
    expect(await onTv()).toEqual(['Wren'])
  })

  test('is met when the fog lifts from them', async () => {
    const { campaign, named, place, fog, onTv } = onMap()
    fog(10, false)
    type(campaign, '2 wyghts')
    place(named('Wyght 1').id, 12, 4)
    place(named('Wyght 2').id, 22, 4)
    fog(20, true)
    expect(await onTv()).toEqual(['Wren', 'Wyght 2'])
  })

  test('waits behind a shut door on a map with no fog, until it opens', async () => {
    const { campaign, ask, scene, wren, named, place, onTv } = onMap()
    ask('walls.add', { scene, walls: [{ kind: 'door', from: at(8, 0), to: at(8, 20) }] })
    type(campaign, '1 wyght')
    place(named('Wyght').id, 12, 4)
    act(campaign, 'leave-map')
    act(campaign, 'go-to-map', { map: scene })
    place(wren, 6, 4)
    expect(await onTv()).toEqual(['Wren'])
    const [door] = ask('map.walls', { scene })
    ask('walls.set', { scene, walls: [{ ...door, isOpen: true }] })
    expect(await onTv()).toEqual(['Wren', 'Wyght'])
  })

  test.each(rulesets.map(({ id }) => id))(
    'is met when a fight of %s begins, but a latecomer is not',
    async (ruleset) => {
      const { campaign, tv, everything } = table(ruleset)
      type(campaign, '1 wyght', 'fight', 'npc Lurker')
      const { order } = (await tv.seen()).overlays.turns
      expect(order.map(({ name }) => name).sort()).toEqual(['Wren', 'Wyght'])
      type(campaign, 'end fight')
      expect(await everything()).not.toContain('Lurker')
    },
  )

  test('is met on dealing with the party in the open', () => {
    const { campaign, named, blow, told } = table()
    type(campaign, '1 wyght')
    blow(named('Wyght'))
    expect(told().slice(-2)).toEqual(['They meet Wyght.', 'Wyght hits Wren.'])
  })

  test('strikes from hiding unnamed, and the blow is still counted', async () => {
    const { campaign, ask, scene, named, blow, told, recap, everything } = onMap()
    type(campaign, '1 wyght')
    ask('tokens.set', { scene, ids: [named('Wyght').id], isHidden: true })
    blow(named('Wyght'))
    expect(told().at(-1)).toBe('Wren loses 3 HP.')
    expect(recap()).toContainEqual({ label: 'Lost', text: 'Wren 3 HP' })
    expect(await everything()).not.toContain('Wyght')
  })
})

test.each([0, 1])('a stray name is kept back if either who bears it is unseen (%i)', (hidden) => {
  const { campaign, ask, scene, told } = onMap()
  const ids = [0, 1].map(() => ask('character.create', { name: 'Guard', role: 'foe' }))
  type(campaign, 'reveal')
  ask('tokens.set', { scene, ids: [ids[hidden]], isHidden: true })
  happen(campaign, { kind: 'fight', text: 'Guard draws a bow.' })
  expect(told()).not.toContain('Guard draws a bow.')
  ask('tokens.set', { scene, ids, isHidden: false })
  happen(campaign, { kind: 'fight', text: 'Guard lowers it.' })
  expect(told().at(-1)).toBe('Guard lowers it.')
})

test('of a foe back in the fog, the log tells only what they do to the party', () => {
  const { campaign, named, place, fog, blow, told } = onMap()
  type(campaign, '1 wyght', 'reveal')
  const wight = named('Wyght')
  fog(10, false)
  place(wight.id, 12, 4)
  happen(campaign, { kind: 'fight', text: 'Wyght draws a bow.', who: [wight] })
  blow(wight)
  expect(told().slice(-2)).toEqual(['They meet Wyght.', 'Wyght hits Wren.'])
})

test('a rule that forgets to refer to someone unseen does not give them away', () => {
  const { campaign, told } = table()
  type(campaign, '1 wyght')
  happen(
    campaign,
    { kind: 'fight', text: 'Wren aims at Wyght.' },
    { kind: 'fight', text: 'Wyghtish.' },
  )
  expect(told().slice(-2)).toEqual(['Wren joins the troupe.', 'Wyghtish.'])
})

test('a fight is not headed by a foe whom the players have only heard of', () => {
  const { campaign, recap } = table()
  type(campaign, 'log They hear of a Wyght.', 'npc Rat', 'fight', '1 wyght', 'end fight')
  expect(recap()).toContainEqual({ label: 'Fought', text: 'Rat' })
})

test('foes go by their public name until they are identified', async () => {
  const { campaign, ask, wight, named, blow, onTv, told, recap, everything } = onMap()
  ask('character.set', { id: wight, field: 'public-name', value: 'Pale figure' })
  type(campaign, '2 wyghts', '1 wyght', 'reveal', 'fight')
  blow(named('Pale figure 3'))
  expect(await onTv()).toEqual(['Wren', 'Pale figure 1', 'Pale figure 2', 'Pale figure 3'])
  expect(await everything()).not.toContain('Wyght')
  expect(entriesOf(campaign).at(-1).who[0].trueName).toBe('Wyght 3')

  type(campaign, 'identify wyght 2')
  expect(await onTv()).toEqual(['Wren', 'Wyght 1', 'Wyght 2', 'Wyght 3'])
  expect(told()).toContain('Pale figure 3 hits Wren.')
  type(campaign, 'end fight')
  expect(recap()).toContainEqual({ label: 'Fought', text: 'Wyght' })
})

test.each([
  ['log The well is dry %%drowned king%%', 'The well is dry'],
  ['scene The well <!-- trap -->', 'The well'],
  ['log Dry <section class="secret">for now</section>, they say', 'Dry, they say'],
  ['log They meet [[Drowned King|a stranger]]', 'They meet a stranger'],
  ['log Gold %%fake, and a key %%to the crypt%%', 'Gold'],
  ['log %%all of it%%', 'Wren joins the troupe.'],
])('“%s” reaches the players as “%s”', (line, words) => {
  const { campaign, told } = table()
  type(campaign, line)
  expect(told().at(-1)).toBe(words)
})
