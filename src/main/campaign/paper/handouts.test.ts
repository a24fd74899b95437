import { expect, test } from 'vitest'
import { printoutOf } from '@main/print/printables'
import { rulesets } from '@main/rules'
import { paperShellRequests, PRINT_KINDS } from '@shared/contract/paper'
import { contents, newCampaign, reopened, type } from '../testing/campaigns'

const MARKER = 'ZZSECRET'
const HASH = 'a'.repeat(64)

const printout = (campaign, order) =>
  printoutOf(
    campaign.ledger.context(),
    paperShellRequests['print.proof'].schema.parse({ paper: 'A4', ...order }),
  )

const everything = (campaign, kind) =>
  campaign.request('print.choices', { kind }).map(({ id }) => id)

test('a handout is kept as it is edited, and deleting it can be undone', () => {
  let campaign = newCampaign('bind')
  const id = campaign.request('handout.create', { title: 'Note' })
  campaign.request('handout.edit', { id, text: 'Come *alone*.', style: 'letter' })
  campaign.request('handout.copy', { id })
  const before = contents(campaign)
  campaign.request('handout.remove', { id })
  campaign = reopened(campaign)
  campaign.ledger.undo()
  expect(contents(campaign)).toEqual(before)
  expect(campaign.request('handouts.view')).toMatchObject([
    { title: 'Note', text: 'Come *alone*.', style: 'letter', givenOn: null },
    { title: 'Note 2', text: 'Come *alone*.' },
  ])
})

test('the log notes a handout given, and names it only if its title is shown', () => {
  const campaign = newCampaign('bind')
  campaign.request('handout.create', { title: 'Forgéd orders', style: 'letter', showsTitle: false })
  campaign.request('handout.create', { title: 'Orders', style: 'poster' })
  expect(type(campaign, 'handout forged', 'handout orders')).toEqual([
    'The players are given a letter.',
    'The players are given a wanted poster: “Orders”.',
  ])
  campaign.ledger.undo()
  const givenOn = campaign.request('handouts.view').map(({ givenOn }) => givenOn)
  expect(givenOn).toEqual([campaign.ledger.context().table.calendar.label(0), null])
  expect(() => type(campaign, 'handout ord')).toThrow('could be “Forgéd orders” or “Orders”')
  expect(() => type(campaign, 'handout map')).toThrow('No handout has “map” in its title.')
})

test('an empty title, an empty order and a huge one are refused', () => {
  const campaign = newCampaign('bind')
  expect(() => campaign.request('handout.create', { title: ' ' })).toThrow('a handout needs one')
  expect(() => printout(campaign, { kind: 'cards', ids: [] })).toThrow('Tick something')
  const ids = everything(campaign, 'cards')
  expect(() => printout(campaign, { kind: 'cards', ids, copies: 40 })).toThrow('up to 1000')
})

test('a blank sheet has room for every trait and holds no value', () => {
  const { matter } = printout(newCampaign('bind'), { kind: 'sheets', ids: ['blank'] })
  const [{ groups, summary, slots }] = matter.sheets
  const entries = [...groups.flatMap((g) => g.entries), ...summary.flatMap((b) => b.stats)]
  expect(entries.map(({ label }) => label)).toEqual(expect.arrayContaining(['Str', 'Melee', 'HP']))
  expect(entries.filter(({ text }) => text !== '')).toEqual([])
  expect(slots.flat()).toHaveLength(16)
})

test('a dormant spell is on the GM’s card, but not on the player’s card or sheet', () => {
  const campaign = newCampaign('bind')
  const ids = [campaign.request('character.create', { name: 'Marl', role: 'player' })]
  campaign.ledger.transact('Curse', ({ table }) => {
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
  for (const { id } of campaign.ledger.context().table.characters('player', 'foe')) {
    campaign.request('character.set', { id, field: 'notes', value: MARKER })
    campaign.request('character.set', { id, field: 'markers', value: MARKER })
  }
  const text = (kind, audience) =>
    JSON.stringify(printout(campaign, { kind, ids: everything(campaign, kind), audience }))

  for (const kind of PRINT_KINDS) expect(text(kind, 'everyone'), kind).not.toContain(MARKER)
  expect(text('handouts', 'everyone')).toContain(`Plain a stranger\\n![](/picture/${HASH})`)
  expect(text('cards', 'gm')).toContain(MARKER)
})
