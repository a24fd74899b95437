import { expect, test } from 'vitest'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { rulesets } from '@main/rules'
import { paperShellRequests, PRINT_KINDS } from '@shared/contract/paper'
import { PRINTABLES, printoutOf } from './printables'
import { refusalOf } from '@shared/refusal'

const MARKER = 'ZZSECRET'
const HASH = 'a'.repeat(64)

const printout = (campaign, order) =>
  printoutOf(
    campaign.dispatcher.draft(),
    paperShellRequests['print.proof'].schema.parse({ paper: 'A4', ...order }),
  )

const everything = (campaign, kind) =>
  PRINTABLES[kind].choices(campaign.dispatcher.draft()).map(({ id }) => id)

test('an empty order and a huge one are refused', () => {
  const campaign = newCampaign('bind')
  expect(() => printout(campaign, { kind: 'cards', ids: [] })).toThrow('Tick something')
  const ids = everything(campaign, 'cards')
  expect(() => printout(campaign, { kind: 'cards', ids, copies: 40 })).toThrow('up to 1000')
})

test('a token wider than the page, a map of too many sheets and a vast handout are refused', () => {
  const campaign = newCampaign('bind')
  const id = campaign.request('character.create', { name: 'Wyrm', role: 'foe' })
  const token = (value) => {
    campaign.request('character.set', { id, field: 'cells', value })
    return printout(campaign, { kind: 'tokens', ids: [id] }).matter.tokens
  }
  expect(token(7)).toHaveLength(1)
  expect(() => token(8)).toThrow('Wyrm is 8 inches across')

  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { columns: 120, rows: 120 } })
  const tiled = { kind: 'maps', ids: [scene], isTiled: true, audience: 'gm' }
  expect(() => printout(campaign, tiled)).toThrow('the most is 100')

  const handout = (letters) => campaign.request('handout.create', { text: 'x'.repeat(letters) })
  expect(() => handout(100_000)).not.toThrow()
  expect(() => handout(100_001)).toThrow('100,000 letters')
})

test('a blank sheet has room for every trait and holds no value', () => {
  const { matter } = printout(newCampaign('bind'), { kind: 'sheets', ids: ['blank'] })
  const [{ groups, summary, slots }] = matter.sheets
  const entries = [...groups.flatMap((g) => g.entries), ...summary.flatMap((b) => b.stats)]
  expect(entries.map(({ label }) => label)).toEqual(expect.arrayContaining(['Str', 'Melee', 'HP']))
  expect(entries.filter(({ text }) => text !== '')).toEqual([])
  expect(slots.flat()).toHaveLength(16)
})

test('a sheet lists gear once, with its numbers', () => {
  const campaign = newCampaign('bind', { sample: true })
  const [marl] = everything(campaign, 'sheets')
  const [{ groups, panels }] = printout(campaign, { kind: 'sheets', ids: [marl] }).matter.sheets
  expect(JSON.stringify(panels)).toMatch(/sword.*Damage/i)
  expect(JSON.stringify(groups)).not.toMatch(/sword/i)
})

test('a sheet counts rations, coins and HP once', () => {
  const campaign = newCampaign('bind', { sample: true })
  const [marl] = everything(campaign, 'sheets')
  const [{ groups, panels }] = printout(campaign, { kind: 'sheets', ids: [marl] }).matter.sheets
  const entries = groups.flatMap((group) =>
    group.entries.map(({ label, text }) => `${label} ${text}`),
  )
  expect(entries).toEqual(expect.arrayContaining(['Rations 3', 'Silver 2']))
  expect(entries.join()).not.toContain('Max HP')
  expect(JSON.stringify(panels)).not.toMatch(/rations|(?<!Worth |Spent on the tribe: )\b\d+ [sc]p/)
})

test('friends whose names begin alike get tokens that differ', () => {
  const campaign = newCampaign('bind')
  const ids = ['Sir Kay the Seneschal', 'Sir Bors de Ganis', 'The Nameless One', 'Old Tam'].map(
    (name) => campaign.request('character.create', { name, role: 'player' }),
  )
  const { tokens } = printout(campaign, { kind: 'tokens', ids }).matter
  expect(tokens.map(({ label }) => label)).toEqual(['Kay', 'Bors', 'Nameless', 'Old Tam'])
})

test('with no foes in play, the party’s cards are the ones ticked', () => {
  const campaign = newCampaign('bind')
  const ticked = () =>
    PRINTABLES.cards.choices(campaign.dispatcher.draft()).flatMap((c) => (c.isUsual ? c.label : []))
  campaign.request('character.create', { name: 'Marl', role: 'player' })
  expect(ticked()).toEqual(['Marl'])
  campaign.request('character.create', { name: 'Nab', role: 'foe' })
  expect(ticked()).toEqual(['Nab'])
})

test('a dormant spell is on the GM’s card, but not on the player’s card or sheet', () => {
  const campaign = newCampaign('bind')
  const ids = [campaign.request('character.create', { name: 'Marl', role: 'player' })]
  campaign.dispatcher.transact('Curse', (table) => {
    const effect = { name: MARKER, note: '', until: 'lifted', changes: {}, from: 10_000 }
    table.character(ids[0]).sheet.effects.push(effect)
  })
  const text = (kind, audience) => JSON.stringify(printout(campaign, { kind, ids, audience }))
  expect(text('cards', 'gm')).toContain(MARKER)
  expect(text('cards', 'everyone') + text('sheets', 'everyone')).not.toContain(MARKER)
})

test.each(rulesets.map(({ id }) => id))('%s: no players’ printout is made from a secret', (id) => {
  const campaign = newCampaign(id, { sample: true })
  campaign.request('handout.create', {
    title: MARKER,
    showsTitle: false,
    text: `Plain%%${MARKER}%%<!-- ${MARKER} --> [[${MARKER}|a stranger]]
![${MARKER}](/picture/${HASH})

> [!secret] ${MARKER}`,
  })
  for (const { id } of campaign.dispatcher.draft().characters('player', 'foe')) {
    campaign.request('character.set', { id, field: 'notes', value: MARKER })
    campaign.request('character.set', { id, field: 'markers', value: MARKER })
  }
  const date = campaign.request('calendar.setup').today
  campaign.request('event.save', { event: { title: MARKER, isSecret: true, date } })
  campaign.request('event.save', { event: { title: 'Fair', notes: MARKER, date } })
  const { at: cell } = campaign.request('overland.view').groups[0]
  campaign.request('place.save', { place: { name: MARKER, notes: MARKER, isSecret: true, cell } })
  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { name: MARKER } })
  for (const kind of ['note', 'label']) {
    const mark = { kind, points: [{ x: 1, y: 1 }], text: MARKER, isSecret: kind === 'label' }
    campaign.request('marks.add', { scene, mark })
  }
  const lurker = campaign.request('character.create', { name: MARKER, role: 'foe' })
  campaign.request('tokens.place', { scene, places: [{ id: lurker }] })
  campaign.request('tokens.set', { scene, ids: [lurker], isHidden: true })

  const text = (kind, audience, ids = everything(campaign, kind)) =>
    JSON.stringify(printout(campaign, { kind, ids, audience, showsTokens: true }))
  const cast = everything(campaign, 'cards').filter((id) => id !== lurker)
  const isExplored = (id) =>
    !/explored none/.test(`${refusalOf(() => text('maps', 'everyone', [id]))}`)
  const explored = everything(campaign, 'maps').filter(isExplored)
  expect(explored.length).toBeGreaterThan(0)
  const orders = [
    ...PRINT_KINDS.filter((kind) => kind !== 'maps').map((kind) => [
      kind,
      kind === 'cards' ? cast : undefined,
    ]),
    ...explored.map((id) => ['maps', [id]]),
  ]

  for (const [kind, ids] of orders) expect(text(kind, 'everyone', ids), kind).not.toContain(MARKER)
  expect(text('handouts', 'everyone')).toContain(`Plain a stranger\\n![](/picture/${HASH})`)
  expect(text('cards', 'gm', cast)).toContain(MARKER)
  expect(text('travel', 'gm')).toContain(MARKER)
  for (const id of [scene, 'overland']) expect(text('maps', 'gm', [id])).toContain(MARKER)
})
