/** Where two rules meet, played from the command bar. */
import { describe, expect, test } from 'vitest'
import { Party } from '../road/testing'

const buttonsOf = ({ campaign, ids }: Party, name: string) =>
  campaign.request('character.actions', { id: ids[name] })

describe('who can act', () => {
  test('the dead are offered nothing, and cannot level up', () => {
    const party = new Party({ Osric: { class: 'Fighter', xp: 4000, hp: 0 } }, 'skirmish')
    expect(JSON.stringify(buttonsOf(party, 'Osric'))).not.toMatch(/level-up|attack/)
    expect(() => party.type('osric levels up 3')).toThrow('Osric is dead.')
  })

  test('whoever faints and then dies does not wake with the scene', () => {
    const party = new Party(
      { Ada: { fate: 'fainted', damage: 20 }, Bo: { fate: 'fainted' } },
      'mythos',
    )
    expect(party.type('end scene')).toMatch(/Ada dies[^]*Awake again: Bo\.$/)
  })

  test.each([
    ['bind', { hp: 0 }, 'check', 'Ada is dying.'],
    ['tactics', { hp: 0 }, 'test', 'Ada is out of the fight.'],
    ['mythos', { fate: 'fainted' }, 'trait', 'Ada is unconscious.'],
    ['boothill', { presence: 'away' }, 'feat', 'Ada is away.'],
  ])('%s: the helpless and the absent meet an objection', (ruleset, fields, id, reason) => {
    const party = new Party({ Ada: fields }, ruleset)
    expect(() => party.do({ id, actor: party.ids.Ada })).toThrow(reason)
  })
})

describe('nothing typed is ignored', () => {
  test.each(['contests', 'attacks', 'flees'])('a CR holds when both sides roll: %s', (verb) => {
    const party = new Party({ Ada: {}, Bo: {} }, 'mythos')
    expect(party.do(`ada ${verb} bo cr 30`, 15, 5)).toMatch(/against CR 30. Nobody succeeds.$/)
  })

  test.each([
    ['mythos', 'ada contests bo horror 2', '“horror 2” has no bearing'],
    ['boothill', 'ada punches bo long', '“long” has no bearing'],
    ['boothill', 'ada shoots bo short long', '“short” or “long”, not both'],
    ['mythos', 'ada contests bo cr 9 cr 12', '“12” would be left out'],
    ['boothill', 'ada feat bo', '“Bo” has no bearing'],
  ])('%s: %s', (ruleset, line, reason) => {
    expect(() => new Party({ Ada: {}, Bo: {} }, ruleset).type(line)).toThrow(reason)
  })
})

test('Mythos: a horror that has been met is what a Stability check is for, once a scene', () => {
  const party = new Party({ Ada: {} }, 'mythos')
  const scene = () => JSON.stringify(party.campaign.request('table.view'))
  party.type('1 ghoul')
  expect(scene()).not.toContain('The sight of')
  party.type('reveal')
  expect(scene()).toContain('The sight of the Ghoul')
  expect(party.do('stability', 20)).toContain('Ada gains 2 Madness at the sight of')
  expect(scene()).not.toContain('The sight of')
})

test('too large a change fills a gauge, or empties it', () => {
  const party = new Party({ Walter: {} }, 'mythos')
  party.type('walter +25 damage', 'walter +25 madness')
  expect(party.stats('Walter')).toMatchObject({ damage: 20, madness: 20 })
  party.type('walter -25 damage')
  expect(party.stats('Walter').damage).toBe(0)
})

test('Hex Tactics: damage that is typed interrupts concentration', () => {
  const party = new Party({ Ada: { weapons: 'pistol' }, Bo: {} }, 'tactics')
  party.set('Bo', { role: 'foe' }).do('fight', 6, 1)
  party.type('ada aims bo')
  party.set('Ada', { hp: 24 })
  const [entry] = party.campaign.request('log.latest', { limit: 1 })
  expect(entry.button.call.id).toBe('distract')
  expect(party.do('ada -2 hp', 15)).toContain('Ada is distracted, and no longer aiming')
})

test('Hex Tactics: the dice of an attack that starts a fight do not go to initiative', () => {
  const party = new Party({ Ada: {}, Bo: {} }, 'tactics').set('Bo', { role: 'foe' })
  const { call } = party.campaign.request('bar.read', { line: 'ada attacks bo' })
  expect(party.campaign.request('action.run', { call }).hasOutlook).toBe(false)
  expect(party.do('ada attacks bo 4 5', 1, 6)).toMatch(/Bo \(16\) and Ada \(11\)[^]*5 HP lost/)
})

describe('Boot Hill', () => {
  test('a punch is a punch, even with a knife in hand', () => {
    const party = new Party({ Jed: { weapons: 'knife' }, Bart: {} }, 'boothill')
    expect(party.do('jed punches bart', 14)).toContain('jab')
    expect(party.do('jed cuts bart', 14, 5, 5)).toContain('Jed cuts Bart')
  })

  test('every turn opens with Movement', () => {
    const party = new Party({ Jed: {}, Bart: {} }, 'boothill')
    party.do('jed punches bart', 5)
    party.type('next turn')
    const { buttons } = party.campaign.request('fight.view')
    expect(buttons.find(({ look }) => look === 'chosen').label).toBe('Movement')
  })

  test('a typed strength outlasts a year of ageing', () => {
    const party = new Party({ Jed: { base: 10, age: 40 } }, 'boothill')
    expect(party.type('downtime 366 days')).toMatch(/Jed turns 41\.$/)
  })
})

test('Skirmish: learning points show once, beside what they buy', () => {
  const { campaign, ids } = new Party({ Wiz: { weaponPoints: 7 } }, 'skirmish')
  const sheet = JSON.stringify(campaign.request('character.sheet', { id: ids.Wiz }))
  expect(sheet.match(/weaponPoints/g)).toHaveLength(1)
})

test('Skirmish: a weapon that is unlearned or of the wrong size meets an objection', () => {
  const party = new Party({ Wiz: { sz: 'S', weapon: 'greatsword (L)' }, Orc: {} }, 'skirmish')
  expect(() => party.type('wiz attacks orc')).toThrow('The greatsword is Large, and Wiz is Small.')
})

describe('the fallen', () => {
  test.each([
    ['cairn', 'attacks', { str: 0 }],
    ['mythos', 'attacks', { isDead: true }],
    ['boothill', 'punches', { isDead: true }],
    ['skirmish', 'attacks', { hp: 0 }],
  ])('%s: a typed target who is dead is said to be', (ruleset, verb, fields) => {
    const party = new Party({ Ada: {}, Bo: fields, Cy: {} }, ruleset)
    expect(() => party.type(`ada ${verb} bo`)).toThrow('Bo is dead')
  })

  test('of both sides are named when a fight ends', () => {
    const party = new Party({ Ada: {}, Bo: {}, Orc: { role: 'foe' } }, 'skirmish')
    party.type('fight')
    party.set('Bo', { hp: 0 }).set('Orc', { hp: 0 })
    expect(party.type('end fight')).toContain('Down: Bo and Orc.')
  })
})

test('Skirmish: a party levels up without those who are not due', () => {
  const party = new Party(
    { Osric: { class: 'Fighter', xp: 4000 }, Wiz: { class: 'Fighter' } },
    'skirmish',
  )
  expect(party.type('party levels up')).toMatch(/^Osric reaches level [^.]*\.$/)
  expect(() => party.type('party levels up')).toThrow('Osric has 4000 XP')
})

test('Mythos: in a group, each failure is told before the Madness that it causes', () => {
  const party = new Party({ Ada: { madness: 10 }, Bo: { madness: 10 }, Cy: {} }, 'mythos')
  expect(party.do('players stability', 2, 3, 20)).toMatch(
    /^Cy keeps control.*Ada gives in.*Ada gains.*Bo gives in.*Bo gains/,
  )
})

test('a rest of several watches is told once a day', () => {
  const party = new Party({ Marl: {} })
  party.campaign.request('road.setRoutine', { lodging: 'camp', isHalted: true })
  const day = ['rests in camp', 'sleeps in camp']
  expect(party.type('end day').match(/\w+ in camp/g)).toEqual(day)
  expect(party.type('end watch', 'end watch').match(/rests in camp/g)).toHaveLength(2)
})

test('only those who were met after setting out were met on the road', () => {
  const party = new Party({ Jed: {} }, 'boothill')
  party.type('person a barber', 'march', 'end day', 'person a drover')
  const met = party.campaign
    .request('person.list')
    .map(({ id, calling }) => [
      calling,
      party.campaign.request('person.view', { id }).met.where.name,
    ])
  expect(Object.fromEntries(met)).toEqual({
    barber: 'where the party began',
    drover: 'on the road',
  })
})

test('the recap has what was learnt apart from what was promised', () => {
  const party = new Party({ Ada: {} }, 'mythos')
  party.type('clue The well is dry', 'rumour Pell has a key', 'promise Find the boy')
  expect(party.campaign.request('log.recap', { audience: 'everyone' }).lines.slice(1)).toEqual([
    { label: 'Learnt', text: 'The well is dry; Pell has a key' },
    { label: 'Promised', text: 'Find the boy' },
  ])
})
