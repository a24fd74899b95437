import { expect, test } from 'vitest'
import { wallsOf } from '@main/campaign/map/walls'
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

const sheetOf = (campaign, id) => printout(campaign, { kind: 'sheets', ids: [id] }).matter.sheets[0]
const statsOn = ({ summary }) =>
  summary.flatMap(({ stats = [] }) => stats.map(({ label, text }) => `${label} ${text}`))

test.each([
  ['bind', { ep: 9, hp: 2 }, { changes: { strength: -3 } }],
  ['boothill', { wounds: 'serious right arm', isMounted: true }, { changes: { hit: -10 } }],
  ['tactics', { stance: 'prone', restrained: true }, { changes: { move: -2 } }],
  ['fifth', { exhaustion: 4 }, { changes: { ac: 2 } }],
])('%s: a sheet has standing numbers, whatever ails them', (game, values, effect) => {
  const campaign = newCampaign(game, { sample: true })
  const [id] = everything(campaign, 'sheets')
  const onScreen = () => {
    const table = campaign.dispatcher.draft()
    return statsOn({ summary: table.ruleset.views.statBlock(table, table.character(id)).blocks })
  }
  const [before, shown] = [statsOn(sheetOf(campaign, id)), onScreen()]
  for (const [field, value] of Object.entries(values))
    campaign.request('character.set', { id, field, value })
  campaign.dispatcher.transact('Curse', (table) => {
    table.character(id).sheet.effects.push({ name: 'Cursed', note: '', until: 'lifted', ...effect })
  })
  expect(onScreen()).not.toEqual(shown)
  expect(statsOn(sheetOf(campaign, id))).toEqual(before)
  expect(JSON.stringify(sheetOf(campaign, id).panels)).toContain('Cursed')
})

test.each(rulesets.map(({ id }) => id))('%s: no number is on a sheet twice', (game) => {
  const campaign = newCampaign(game, { sample: true })
  const { summary, groups, panels } = sheetOf(campaign, everything(campaign, 'sheets')[0])
  const blocks = [...summary, ...panels.flatMap((panel) => panel.blocks)]
  const labels = [...blocks.flatMap(({ stats = [] }) => stats), ...groups.flatMap((g) => g.entries)]
    .map(({ label }) => label)
    .filter((label) => label !== 'Points to spend')
  expect(labels).toEqual([...new Set(labels)])
  expect(labels.join()).not.toMatch(/Wear slots|Legendary|Detachment|Stance/)
})

test('Boot Hill’s sheets and cards name each weapon, with its ranges', () => {
  const campaign = newCampaign('boothill', { sample: true })
  const [jed] = everything(campaign, 'sheets')
  const [{ rows }] = sheetOf(campaign, jed).panels.find(({ title }) => title === 'Weapons').blocks
  expect(rows[0]).toEqual(['Single action', '4', '10', '20', '40', '3', '21', '58%'])
  expect(JSON.stringify(printout(campaign, { kind: 'cards', ids: [jed] }))).toContain(
    'ranges 4/10/20/40',
  )
})

test('a map for miniatures is whole before play, with no secret, sign or template', () => {
  const campaign = newCampaign('mythos', { sample: true })
  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { name: MARKER, hasFog: true } })
  const [from, to] = [
    { x: 1, y: 1 },
    { x: 3, y: 1 },
  ]
  campaign.request('walls.add', { scene, walls: [{ kind: 'secret', from, to }] })
  for (const kind of ['stroke', 'cone', 'area', 'trap', 'note', 'light', 'stairs'])
    campaign.request('marks.add', { scene, mark: { kind, points: [from, to] } })
  campaign.request('marks.add', {
    scene,
    mark: { kind: 'label', points: [to], text: MARKER, isSecret: true },
  })

  const order = { kind: 'maps', ids: [scene], isTiled: true }
  const { matter } = printout(campaign, { ...order, isWhole: true })
  const { walls, marks, bounds, revealed } = matter.artwork.drawing
  expect([walls, marks].map((all) => all.map(({ kind }) => kind))).toEqual([['wall'], ['stroke']])
  expect([revealed, matter.assembly.box]).toEqual([null, bounds])
  expect(JSON.stringify(matter)).not.toContain(MARKER)
  expect(() => printout(campaign, order)).toThrow('explored none')
})

test('a map for miniatures lacks what only a secret door leads to, until that is found', () => {
  const campaign = newCampaign('bind')
  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { hasFog: true } })
  const wall = (kind, ...ends) => ({
    kind,
    from: { x: ends[0], y: ends[1] },
    to: { x: ends[2], y: ends[3] },
  })
  const walls = [
    ...[wall('wall', 1, 1, 9, 1), wall('wall', 1, 4, 9, 4), wall('wall', 1, 1, 1, 4)],
    ...[wall('secret', 6, 1, 6, 4), wall('wall', 9, 1, 9, 4)],
  ]
  campaign.request('walls.add', { scene, walls })
  for (const [x, text] of [
    [3, 'Hall'],
    [8, 'Vault'],
  ])
    campaign.request('marks.add', { scene, mark: { kind: 'label', points: [{ x, y: 2 }], text } })
  const shown = () => {
    const { drawing } = printout(campaign, { kind: 'maps', ids: [scene], isWhole: true }).matter
      .artwork
    const farthest = Math.max(...drawing.walls.flatMap(({ from, to }) => [from.x, to.x]))
    return [drawing.marks.map(({ text }) => text), Math.round(farthest)]
  }
  expect(shown()).toEqual([['Hall'], 6])
  const found = wallsOf(campaign.dispatcher.draft().records, scene).filter(
    ({ kind }) => kind === 'secret',
  )
  campaign.request('walls.set', { scene, walls: found.map((each) => ({ ...each, isFound: true })) })
  expect(shown()).toEqual([['Hall', 'Vault'], 9])
})

test('this month is ticked, and any month or year prints', () => {
  const campaign = newCampaign('boothill')
  const choices = (near) => PRINTABLES.calendar.choices(campaign.dispatcher.draft(), near)
  const days = (...ids) =>
    printout(campaign, { kind: 'calendar', ids }).matter.sheets.map(
      ({ months }) => months.flatMap((month) => month.days).length,
    )
  const [year, january, february] = choices()
  expect(choices().filter(({ isUsual }) => isUsual)).toEqual([january])
  expect(days(year.id, february.id)).toEqual([366, 29])
  expect(choices('month 800')[0].label).toBe('All of 1878')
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
