import { describe, expect, test } from 'vitest'
import { readDungeon } from '@main/formats/maps/one-page-dungeon'
import { fighters, present } from '@main/rules/core/table'
import { contains } from '@shared/geometry/region'
import { publicDrawing } from '../audience/battlemap'
import { perform } from '../core/attempt'
import { addMap } from '../map/scenes'
import { act, contents, newCampaign, type } from '../testing/campaigns'
import { keyChapter } from './keying'
import { roomOf } from './locations'
import { middleOfRoom, SALT_WORKS, SALT_WORKS_MAP } from './testing'

const names = (cast) => cast.map(({ name }) => name)
const lines = (all) => all.map(({ links, note }) => `${names(links).join(', ')} ${note}`.trim())

function saltWorks({ ruleset = 'bind', isDrawn = true } = {}) {
  const campaign = newCampaign(ruleset)
  const table = () => campaign.dispatcher.draft()
  const party = ['Marl', 'Pib', 'Hask'].map((name) =>
    campaign.request('character.create', { name, role: 'player' }),
  )
  const drawn = () =>
    campaign.dispatcher.transact('Import', (table) =>
      addMap(table, readDungeon(SALT_WORKS_MAP, '')),
    ).id
  const scene = campaign.request('rooms.key', { scene: isDrawn ? drawn() : null, text: SALT_WORKS })
  const ask = (name, input = {}) => campaign.request(name, { scene, ...input })
  const ids = ['', ...ask('rooms.list').map(({ id }) => id)]
  if (isDrawn)
    for (let key = 1; key <= 12; key++)
      campaign.request('room.place', { id: ids[key], at: middleOfRoom(key) })
  return {
    campaign,
    table,
    party,
    scene,
    ask,
    ids,
    drawn,
    room: (key) => campaign.request('room.view', { id: ids[key] })!,
    enter: (key, answers = {}) => act(campaign, 'enter-room', { room: ids[key], ...answers }),
    shows: (key) => contains(ask('map.revealed'), middleOfRoom(key)),
    forPlayers: () => publicDrawing(table(), scene),
    cells: () => party.map((id) => Object.values(table().board!.cellOf(id)!).join()),
  }
}

describe('keying', () => {
  test('a chapter becomes rooms, with whoever waits in them out of play', () => {
    const { campaign, table, ask, room } = saltWorks()
    const waiting = ask('rooms.list').flatMap(({ key, waiting }) =>
      waiting ? `${key}: ${waiting}` : [],
    )
    expect(waiting).toEqual(['3: 2 × Goblin', '6: Wolf', '9: Goblin'])
    expect([table().characters('foe'), ask('map.revealed')]).toEqual([[], {}])
    expect(ask('map.scene').notes).toContain('The pans went cold')
    expect(lines(room(5).ways)).toEqual(['4 Pump room by a door', '6 Strongroom by a locked door'])
    expect(campaign.request('record.follow', { name: '3 Larder' })).toMatchObject({
      id: room(3).id,
    })
  })

  test('pasted again, only the same room takes a new page, and keeps its place', () => {
    const { campaign, ask, room, ids } = saltWorks()
    ask('rooms.key', { text: '3. Larder\nBare now.\n\n4. Crypt\nCold.' })
    expect(campaign.request('page.view', { ref: { kind: 'room', id: ids[3] } })!.text).toBe(
      'Bare now.',
    )
    expect([ask('rooms.list').length, room(3).spot, room(4).title]).toEqual([
      13,
      middleOfRoom(3),
      'Pump room',
    ])
  })
})

describe('entering', () => {
  test('reveals, brings in, moves the clock and logs, and one Undo takes it all back', () => {
    const { campaign, table, enter, shows, forPlayers, room } = saltWorks()
    enter(1)
    enter(2)
    const [before, now] = [contents(campaign), table().now]
    expect(enter(3)).toEqual(
      expect.arrayContaining(['The troupe enters Larder.', expect.stringMatching(/meet Goblin 1/)]),
    )
    expect([shows(3), shows(4), table().now - now, room(3).state]).toEqual([
      true,
      false,
      600,
      'entered',
    ])
    expect(names(forPlayers().figures)).toEqual(
      expect.arrayContaining(['Goblin 1', 'Goblin 2', 'Hask']),
    )
    expect([room(3).isPartyIn, lines(room(3).here)]).toEqual([
      true,
      ['Goblin 1, Goblin 2', '30 sp'],
    ])
    campaign.dispatcher.undo()
    expect(contents(campaign)).toEqual(before)
  })

  test('a room is cleared when its last foe falls, and nobody waits there twice', () => {
    const { campaign, table, enter, room, ids } = saltWorks()
    act(campaign, 'fight-in-room', { room: ids[3] })
    type(campaign, 'goblin 1 takes 30 damage')
    expect([fighters(table()).length, room(3).state]).toEqual([5, 'entered'])
    type(campaign, 'goblin 2 takes 30 damage')
    enter(2)
    enter(3)
    expect([table().fight, room(3).state, lines(room(3).here)]).toEqual([
      null,
      'cleared',
      ['Goblin 1, Goblin 2 dying', expect.stringMatching(/javelins.*30 sp/)],
    ])
  })

  test('what its page says lies there stays until it is taken, and then it is looted', () => {
    const { campaign, enter, room, ids, party } = saltWorks()
    const text =
      'A drawer holds 12 cp and 2 [[Torch|torches]]. The toll is 5 sp. %%9 gp are sewn in.%%'
    campaign.request('page.write', { ref: { kind: 'room', id: ids[2] }, text })
    expect(room(2).here.map(({ words }) => words)).toEqual(['2 × Torch', '12 cp'])
    enter(2)
    type(campaign, 'march 5', 'downtime 21')
    enter(2)
    expect(act(campaign, 'take-all', { from: `room:${ids[2]}`, target: party[0] })).toEqual([
      expect.stringMatching(/^Marl picks up: 2 torches,? (and )?12 cp\./),
      '2 Tally office is looted.',
    ])
  })

  test('those who are brought in from the page do not wait there as well', () => {
    const { campaign, table, enter, ids } = saltWorks()
    act(campaign, 'bring-into-room', { page: ids[3], id: 'built-in:Goblin', amount: 'Two' })
    enter(3)
    expect(names(table().characters('foe'))).toEqual(['Goblin 1', 'Goblin 2'])
  })

  test('a prepared encounter keeps its map and its places, out of play', () => {
    const { campaign, table, ask, scene } = saltWorks()
    const answers = { creature: 'built-in:Wolf', count: 2 }
    perform(campaign.dispatcher, { id: 'summon', answers, lookingAt: scene }, () => '')
    const foes = table()
      .characters('foe')
      .map(({ id }) => id)
    ask('tokens.place', { places: foes.map((id, r) => ({ id, cell: { q: 7, r: 3 + r } })) })
    ask('encounter.keep', { id: null, foes })
    expect(table().characters('foe')).toEqual([])
    type(campaign, 'run encounter 1')
    const cells = fighters(table()).map(({ id }) => table().board!.cellOf(id))
    expect([table().here.id, cells.length, ...cells.slice(3)]).toEqual([
      scene,
      5,
      { q: 7, r: 3 },
      { q: 7, r: 4 },
    ])
  })

  test('a scout who is sent ahead goes on alone, until the rest are sent after', () => {
    const { enter, party } = saltWorks()
    enter(1)
    enter(7, { who: [party[1]] })
    expect([enter(8), enter(8)].map((log) => log.at(-1))).toEqual([
      'Pib enters Chapel.',
      'Marl and Hask enter Chapel again.',
    ])
  })

  test('one whom only a secret passage tells of stays unseen until met', () => {
    const { campaign, enter, forPlayers, ids } = saltWorks()
    enter(9)
    expect(JSON.stringify(forPlayers())).not.toContain('Goblin')
    act(campaign, 'meet-in-room', { room: ids[9] })
    expect(names(forPlayers().figures)).toContain('Goblin')
  })

  test.each(['bind', 'skirmish', 'tactics', 'mythos', 'boothill'])(
    'needs no map, in %s',
    (ruleset) => {
      const { campaign, table, party, enter, ids } = saltWorks({ ruleset, isDrawn: false })
      const { name } = campaign
        .request('bestiary.view')
        .creatures.find(({ kind }) => kind !== 'Townsfolk')
      campaign.request('page.write', { ref: { kind: 'room', id: ids[7] }, text: `2 [[${name}]]` })
      enter(1)
      enter(7, { who: [party[1]] })
      type(campaign, 'fight')
      expect([table().board, fighters(table()).length]).toEqual([null, 3])
      type(campaign, 'end fight')
      act(campaign, 'turn-to', {}, party[0])
      expect(names(present(table()))).toEqual(['Marl', 'Hask'])
      expect(lines(campaign.request('where.view').groups)).toEqual([
        'Marl, Hask · Weighing hall',
        'Pib · Bunks',
      ])
    },
  )

  test('rooms without a map can be given one later, with whoever is in them', () => {
    const { campaign, table, scene: from, drawn, enter, ids } = saltWorks({ isDrawn: false })
    enter(3)
    campaign.request('rooms.adopt', { scene: drawn(), from })
    campaign.request('room.place', { id: ids[3], at: middleOfRoom(3) })
    expect(present(table()).filter(({ id }) => table().board!.cellOf(id))).toHaveLength(5)
  })
})

describe('doors and traps', () => {
  test('a locked door and a secret one wait for the GM, and players see neither for what it is', () => {
    const { enter, forPlayers, room } = saltWorks()
    enter(5)
    expect(() => enter(6)).toThrow('The door is locked')
    expect(JSON.stringify(forPlayers())).not.toMatch(/lock/)
    expect(enter(6, { door: 'forced' })).toContain('A locked door is forced.')
    enter(11)
    const doors = () => forPlayers().walls.filter(({ kind }) => kind === 'door').length
    const before = doors()
    expect(() => enter(12)).toThrow('secret door')
    enter(12, { 'secret-door': 'found' })
    expect([doors() > before, room(12).state]).toEqual([true, 'entered'])
  })

  test('opening a door offers the room beyond', () => {
    const { campaign, ask, scene, enter, ids } = saltWorks()
    enter(1)
    const door = ask('map.walls').find(
      ({ kind, from }) => kind === 'door' && from.x === 10 && from.y < 7,
    )
    const call = { id: 'swing-door', answers: { map: scene, door: door.id } }
    expect(perform(campaign.dispatcher, call, () => '').result).toEqual({
      kind: 'room',
      id: ids[2],
    })
  })

  test('a hidden thing halts the party once, and is shown only when found', () => {
    const { campaign, ask, enter, room, cells, forPlayers } = saltWorks()
    const mark = { kind: 'trap', points: [{ x: 8.5, y: 4.5 }], text: 'A pit', isSecret: true }
    const id = ask('marks.add', { mark })
    enter(1)
    expect(enter(2)).toEqual(['Marl comes upon something hidden: A pit.'])
    expect([cells()[0], room(2).state]).toEqual(['8,4', 'unseen'])
    const traps = () => forPlayers().marks.filter(({ kind }) => kind === 'trap')
    expect(traps()).toEqual([])
    enter(2)
    campaign.request('marks.set', { mark: { ...mark, id, isSecret: false } })
    expect([room(2).state, traps()]).toMatchObject(['entered', [{ text: '' }]])
  })
})

describe('exploring', () => {
  test('the party files along in its order, and walking into a room enters it', () => {
    const { campaign, party, enter, cells, room } = saltWorks()
    const [marl, pib, hask] = party
    enter(2)
    campaign.request('marching.set', { movesAsOne: true, order: [hask, marl, pib] })
    act(campaign, 'move-token', { to: { q: 17, r: 4 } }, pib)
    expect([cells(), room(3).state]).toEqual([['16,4', '15,4', '17,4'], 'entered'])
    expect(() => act(campaign, 'move-token', { to: { q: 26, r: 4 } }, pib)).toThrow('no way')
  })

  test('a torch is used up, lights the dark, gutters and goes out', () => {
    const { campaign, ask, party, enter } = saltWorks()
    ask('scene.set', { settings: { isDark: true } })
    enter(1)
    expect(() => type(campaign, 'torch')).toThrow('Nobody here has a torch')
    campaign.dispatcher.transact('Pack', (table) =>
      table.ruleset.travel.light!.add(table, table.character(party[0]).sheet, 1),
    )
    const lit = () =>
      Object.values(ask('map.inSight'))
        .flat()
        .reduce((sum, edge, at) => sum + (at % 2 ? edge : -edge), 0)
    const dark = lit()
    type(campaign, 'hask lights a torch')
    const bright = lit()
    type(campaign, 'wait 50 minutes')
    expect(campaign.request('where.view')).toMatchObject({
      stay: '1 hour inside',
      timers: [{ text: 'Hask’s torch: 10 min' }],
    })
    expect([bright > lit(), lit() > dark]).toEqual([true, true])
    expect(act(campaign, 'pass-turn')).toEqual(['10 minutes pass.', 'Hask’s torch burns out.'])
    expect(lit()).toBe(dark)
    expect(() => type(campaign, 'torch')).toThrow('Nobody here has a torch')
  })

  test('the wandering table is checked every so many turns', () => {
    const { campaign, table, ask, enter } = saltWorks()
    const tableId = campaign.dispatcher.transact('Table', (table) => {
      const of = table.drafts.registry.kindNamed('random-table')!
      const rows = [{ from: 1, to: 6, text: '2 wolves' }]
      table.records.write(
        of,
        'vermin',
        of.schema.parse({ id: 'vermin', name: 'Vermin', dice: '1d6', rows }),
      )
      return 'vermin'
    })
    ask('scene.set', { settings: { wandering: { tableId, chance: 2, turns: 2 } } })
    enter(1)
    const turn = (die) =>
      perform(campaign.dispatcher, { id: 'pass-turn' }, () => die).table.entries.slice(1)
    expect([turn('3'), turn('1')]).toMatchObject([
      [{ text: 'Nothing wanders by.', audience: 'gm' }],
      [],
    ])
    const [{ text, button }] = turn('2')
    expect(text).toBe('Wandering in “The Salt Works”: 2 wolves.')
    perform(campaign.dispatcher, button!.call, () => '')
    expect(names(present(table())).slice(3)).toEqual(['Wolf 1', 'Wolf 2'])
  })

  test('stairs ask once where they come out, and then lead both ways', () => {
    const { campaign, table, ask, scene, party, enter } = saltWorks()
    const below = campaign.request('scene.create', { shape: 'square' })
    const stairs = ask('marks.add', {
      mark: { kind: 'stairs', points: [{ x: 4.5, y: 3.5 }], leadsTo: below },
    })
    enter(1)
    act(campaign, 'go-to-map', { map: below, stairs, entrance: { q: 20, r: 20 } })
    expect(table().board!.cellOf(party[0])).toEqual({ q: 20, r: 20 })
    const [{ buttons }] = campaign.request('where.view').ways
    perform(campaign.dispatcher, buttons[0].call, () => '')
    expect([table().here.id, table().board!.cellOf(party[0])]).toEqual([scene, { q: 4, r: 3 }])
  })
})

test('a key that several maps share is asked about, until the party is on one of them', () => {
  const { campaign } = saltWorks({ isDrawn: false })
  campaign.request('rooms.key', { scene: null, text: '# Mill\n\n## 1. Loft\n\n## 2. Wheel' })
  expect(() => type(campaign, 'enter 1')).toThrow(/Several maps.*Weighing hall or.*Loft/)
  expect(type(campaign, 'enter loft', 'enter 2').join()).toMatch(/Loft.*Wheel/)
})

test('those who went into a room spend the night there, and are home once they leave', () => {
  const campaign = newCampaign('skirmish')
  campaign.request('character.create', { name: 'Osric', role: 'player' })
  campaign.dispatcher.transact('Key', (table) =>
    keyChapter(table, { scene: null, text: '1. Crypt\n\nCold.\n\n2. Well\n\nDeep.' }),
  )
  const night = () => type(campaign, 'end day').join(' ')
  expect(night()).toContain('sleeps at home')
  type(campaign, 'enter crypt')
  expect(night()).toMatch(/sleeps in camp.*No food/)
  act(campaign, 'leave-map')
  expect(night()).toContain('sleeps at home')
})

describe('those whom a room names', () => {
  function saloon(text, person?) {
    const campaign = newCampaign('boothill')
    campaign.request('character.create', { name: 'Jed', role: 'player' })
    if (person) campaign.request('person.create', { name: person })
    campaign.request('rooms.key', { scene: null, text: `1. Saloon\n${text}\n\n2. Yard\nEmpty.` })
    type(campaign, 'enter saloon', 'fight')
    return campaign.dispatcher.draft()
  }

  test('townsfolk and lawmen are bystanders, and keep out of a fight', () => {
    const table = saloon('A [[Barkeep]] pours. A [[Sheriff]] watches an [[Outlaw]].')
    expect(names(table.characters('bystander'))).toEqual(['Barkeep', 'Sheriff'])
    expect(names(fighters(table))).toEqual(['Jed', 'Outlaw'])
  })

  test('a person of the campaign is not doubled by a creature of that name', () => {
    const table = saloon('A [[Gunfighter]] drinks.', 'Gunfighter')
    expect([names(table.characters('bystander')), table.characters('foe')]).toEqual([
      ['Gunfighter'],
      [],
    ])
  })
})

test.each([true, false])('the dead stay where they fell, unless carried (drawn: %s)', (isDrawn) => {
  const { campaign, table, party, enter, room } = saltWorks({ isDrawn })
  const rooms = () => party.map((id) => roomOf(table(), table().character(id))?.key)
  enter(1)
  campaign.dispatcher.transact(
    'Die',
    (table) => void (table.character(party[1]).sheet.isDead = true),
  )
  expect(enter(2)).toContain('The troupe enters Tally office.')
  expect([rooms(), room(2).isPartyIn]).toEqual([['2', '1', '2'], true])
  enter(1)
  enter(2, { who: party })
  expect(rooms()).toEqual(['2', '2', '2'])
})
