import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import type { LogFilter } from '@shared/journal'
import type { Tally } from '@shared/log'
import type { Campaign } from '../campaign'
import { contents, newCampaign, reopened, type } from '../testing/campaigns'
import { entriesOf, entrySaying, happen } from './testing'

function troupe(...names: string[]) {
  const campaign = newCampaign('bind')
  const ids = names.map((name) => campaign.request('character.create', { name, role: 'player' }))
  return { campaign, ids }
}

const texts = (campaign: Campaign, filter?: LogFilter) =>
  entriesOf(campaign, filter).map(({ text }) => text)

const presences = (campaign: Campaign) =>
  campaign.request('party.view').members.map(({ presence }) => presence)

const run = (campaign: Campaign, id: string, answers = {}) =>
  campaign.request('action.run', { call: { id, answers }, apply: true })

const nextDay = ({ dispatcher }: Campaign) =>
  dispatcher.transact('A day passes', (table) => void (table.now += SECONDS_A_DAY))

test('an absent player’s character is away for the session, and back after it', () => {
  const { campaign, ids } = troupe('Marl', 'Pib')
  run(campaign, 'start-session', { title: 'The ford', present: [ids[0]] })
  expect(entrySaying(campaign, 'Session 1').text).toBe(
    'Session 1 begins. At the table: Marl. Away: Pib.',
  )
  expect(presences(campaign)).toEqual(['present', 'away'])

  type(campaign, 'end session')
  expect(presences(campaign)).toEqual(['present', 'present'])
  expect(campaign.request('session.list')).toMatchObject({
    currentId: null,
    sessions: [{ heading: 'Session 1: The ford', present: ['Marl'] }],
  })
})

test('a latecomer is brought back, but someone away in the story stays away', () => {
  const { campaign, ids } = troupe('Marl', 'Pib', 'Hask')
  campaign.request('character.set', { id: ids[2]!, field: 'presence', value: 'away' })
  run(campaign, 'start-session', { present: [ids[0]] })
  run(campaign, 'change-attendance', { present: ids })
  expect(presences(campaign)).toEqual(['present', 'present', 'away'])
})

test('a session that ends offers the days that it did not use as Downtime', () => {
  const { campaign } = troupe('Marl')
  nextDay(campaign)
  type(campaign, 'start session')
  nextDay(campaign)
  type(campaign, 'end session')
  const days = campaign.dispatcher.ruleset.travel.daysASession! - 1
  expect(entrySaying(campaign, 'ends').button?.call).toEqual({ id: 'downtime', answers: { days } })
})

test('starting a session ends one that was left running', () => {
  const { campaign } = troupe()
  expect(() => type(campaign, 'end session')).toThrow('No session is under way.')
  expect(type(campaign, 'start session', 'start session')).toEqual([
    'Session 1 begins.',
    'Session 1 ends.',
    'Session 2 begins.',
  ])
})

test('the story is told by session and day, with a fight folded and undone steps left out', () => {
  const { campaign } = troupe('Marl')
  type(campaign, 'start session Out', 'scene At the gate')
  nextDay(campaign)
  type(campaign, '2 goblins', 'fight', 'end fight', 'log A slip')
  campaign.request('history.undo')

  const { passages } = campaign.request('log.story')
  expect(passages.map(({ kind }) => kind).join(' ')).toBe(
    'day line session day line line day line fight',
  )
  expect(passages.at(-1)).toMatchObject({ summary: 'A fight of 1 round against Goblin × 2.' })
})

test('a quick note is the GM’s unless it is logged for everyone, and knows whom it names', () => {
  const { campaign, ids } = troupe('Marl', 'Pib')
  type(campaign, 'note Pib took   the key', 'log Marlow is not Marl’s name')
  expect(entriesOf(campaign, { kind: 'note' })).toMatchObject([
    { text: 'Pib took the key', audience: 'gm', who: [{ id: ids[1] }] },
    { audience: 'everyone', who: [{ id: ids[0] }] },
  ])
})

test('stars, new words and audiences are honoured everywhere, kept, and undone', () => {
  let { campaign } = troupe()
  type(campaign, 'log The wizard lies')
  const { id } = entrySaying(campaign, 'wizard')
  campaign.request('log.amend', { id, text: 'The sage speaks', audience: 'gm', isStarred: true })

  campaign = reopened(campaign)
  const amended = { text: 'The sage speaks', audience: 'gm', isStarred: true }
  expect(campaign.request('log.latest', { limit: 1 })).toMatchObject([amended])
  expect(campaign.dispatcher.store.log.between(-1e9, 1e9)).toMatchObject([amended])
  const found = (query: string) =>
    campaign.request('journal.search', { query }).filter(({ kind }) => kind === 'entry')
  expect(found('sage')).toMatchObject([{ title: 'The sage speaks' }])
  expect(found('wizard')).toEqual([])

  campaign.request('history.undo')
  expect(found('wizard')).toHaveLength(1)
  expect(found('sage')).toEqual([])
  expect(texts(campaign, { isStarred: true })).toEqual([])
})

test('filters combine: session, character, kind, date and star', () => {
  const { campaign, ids } = troupe('Marl', 'Pib')
  type(campaign, 'log Pib one', 'start session', 'log Pib two', 'log Marl three')
  nextDay(campaign)
  type(campaign, 'log Pib four')
  campaign.request('log.amend', { id: entrySaying(campaign, 'two').id, isStarred: true })

  const sessionId = campaign.request('session.list').currentId!
  const pibsNotes = { kind: 'note', characterId: ids[1] } as const
  const { period } = campaign.request('log.years')[0]!
  const [, secondDay] = campaign.request('log.days', { period })
  expect(texts(campaign, pibsNotes)).toEqual(['Pib one', 'Pib two', 'Pib four'])
  expect(texts(campaign, { ...pibsNotes, sessionId })).toEqual(['Pib two', 'Pib four'])
  expect(texts(campaign, { ...pibsNotes, period: secondDay!.period })).toEqual(['Pib four'])
  expect(texts(campaign, { ...pibsNotes, isStarred: true })).toEqual(['Pib two'])
})

test('the days of the log are offered a year at a time', () => {
  const campaign = newCampaign('boothill')
  type(campaign, 'log One', 'downtime 365 days', 'log Two', 'downtime 1 day', 'log Three')
  const years = campaign
    .request('log.years')
    .map(({ label, period }) => [
      label,
      campaign.request('log.days', { period }).map((day) => day.label),
    ])
  expect(years).toEqual([
    ['1876', ['1 January 1876', '31 December 1876']],
    ['1877', ['1 January 1877']],
  ])
})

test('the recap names together those who fared alike', () => {
  const { campaign } = troupe('Marl', 'Pib', 'Hask')
  const each = (verb: Tally['verb'], what: string, amounts: Record<string, number>) =>
    Object.entries(amounts).map(([who, amount]) => ({
      verb,
      what,
      amount,
      who: { id: who, name: who },
    }))
  const tallies = [
    ...each('gained', 'XP', { Marl: 2, Pib: 2, Hask: 2 }),
    ...each('lost', 'HP', { Marl: 1, Pib: 3, Hask: 1 }),
  ]
  happen(campaign, { kind: 'fight', text: 'A hard day.', tallies })
  expect(campaign.request('log.recap', { audience: 'gm' }).lines.slice(1)).toEqual([
    { label: 'Gained', text: '2 XP each' },
    { label: 'Lost', text: 'Marl and Hask 1 HP each; Pib 3 HP' },
  ])
})

test('a name is picked out of a sentence that has no spaces, but not out of a longer word', () => {
  const { campaign } = troupe('太郎', 'Al')
  type(campaign, 'log 昨日太郎は Also here')
  expect(entrySaying(campaign, '昨日').who.map(({ name }) => name)).toEqual(['太郎'])
})

test('a long log is read a window at a time, and every entry can be reached', () => {
  const { campaign } = troupe()
  happen(
    campaign,
    ...Array.from({ length: 900 }, (_, n) => ({ kind: 'note' as const, text: `${n}` })),
  )
  const seen = new Set<number>()
  for (let around: number | null = null, hasEarlier = true; hasEarlier;) {
    const story = campaign.request('log.story', { around })
    const ids: number[] = story.passages.flatMap((each) =>
      each.kind === 'line' ? each.entry.id : [],
    )
    expect(ids.length).toBeLessThanOrEqual(120)
    for (const id of ids) seen.add(id)
    around = ids[0]!
    hasEarlier = story.hasEarlier
  }
  expect(seen.size).toBe(900)
  expect(texts(campaign, { kind: 'note' })).toHaveLength(900)
})

test('a damaged entry is left out, and the rest are read', () => {
  const { campaign } = troupe()
  type(campaign, 'log one', 'log two', 'log three')
  const db = new Sqlite(campaign.dispatcher.store.path)
  db.prepare('UPDATE log SET data = ? WHERE id = ?').run('{"te', entrySaying(campaign, 'two').id)
  db.close()
  expect(texts(campaign)).toEqual(['one', 'three'])
})

test('the recap adds up the road, the fights, and the party’s gains and losses', () => {
  const { campaign } = troupe('Marl')
  type(campaign, 'start session')
  const tallies = [
    { verb: 'travelled', what: 'miles', amount: 7 },
    { verb: 'ate', what: 'rations', amount: 0.5, who: { id: 'Marl', name: 'Marl' } },
    { verb: 'lost', what: 'HP', amount: 2, who: { id: 'Marl', name: 'Marl' } },
    { verb: 'lost', what: 'HP', amount: 9, who: { id: 'Wolf', name: 'Wolf' } },
  ] as const
  happen(
    campaign,
    { kind: 'travel', text: 'A day.', tallies: [...tallies] },
    { kind: 'travel', text: 'Another.', tallies: [...tallies] },
    {
      kind: 'travel',
      text: 'Stannow.',
      tallies: [{ verb: 'reached', what: 'Stannow', amount: 1 }],
    },
    { kind: 'supplies', text: 'Pay.', tallies: [{ verb: 'gained', what: 'sp', amount: 10 }] },
    { kind: 'fight', text: 'It falls.', tallies: [{ verb: 'felled', what: 'Wolf', amount: 1 }] },
    {
      kind: 'fight',
      text: 'It ends.',
      tallies: [
        { verb: 'fought', what: 'Wolf', amount: 3 },
        { verb: 'felled', what: 'Wolf', amount: 1 },
      ],
    },
  )
  const { lines, standing } = campaign.request('log.recap', { audience: 'gm' })
  expect(lines.slice(1).map(({ label, text }) => `${label}: ${text}`)).toEqual([
    'Went: 14 miles, reaching Stannow',
    'Fought: Wolf × 3 (1 felled)',
    'Gained: 10 sp',
    'Ate: 1 ration',
    'Lost: Marl 4 HP',
  ])
  expect(standing).toEqual([{ label: 'Marl', text: expect.stringContaining('HP 6/6') }])
})

test('going back to an entry undoes all that followed, and the way forward is kept', () => {
  const { campaign } = troupe('Marl')
  type(campaign, 'log Here')
  const then = contents(campaign)
  const { id, step } = entrySaying(campaign, 'Here')
  type(campaign, 'marl -2 hp', 'start session', '3 goblins')
  const now = contents(campaign)
  expect(campaign.request('log.options', { id }).stepsBack).toBe(3)

  const from = campaign.request('log.goTo', { step })
  expect(contents(campaign)).toEqual(then)
  expect(texts(campaign).at(-1)).toBe('Here')
  expect(() => campaign.request('log.goTo', { step: from + 1 })).toThrow('no longer remembers')
  expect(contents(campaign)).toEqual(then)
  campaign.request('log.goTo', { step: from })
  expect(contents(campaign)).toEqual(now)
})
