import { describe, expect, test } from 'vitest'
import { readUvtt } from '@main/formats/maps/uvtt'
import { twoRooms } from '@main/formats/maps/testing'
import { addEffect } from '@main/rules/core/conditions/lasting'
import { drawIn } from '@main/rules/core/draw-in'
import { play, rolling } from '@main/rules/core/play'
import { fighters, present } from '@main/rules/core/table'
import { bestiary } from '../characters/bestiary'
import { summon } from '../characters/summon'
import { perform } from '../core/attempt'
import { readLine } from '../core/command-bar'
import { addMap } from '../map/scenes'
import { act, newCampaign, type } from '../testing/campaigns'

const names = (cast) => cast.map(({ name }) => name)

/** Marl and two ghouls in the hall, a lurker hidden there, a wight behind the door, a wolf elsewhere. */
function stocked(ruleset: string) {
  const campaign = newCampaign(ruleset)
  const table = () => campaign.dispatcher.draft()
  const [crypt, wood] = ['crypt', 'wood'].map(
    (name) =>
      campaign.dispatcher.transact('Import', (table) =>
        addMap(table, readUvtt(twoRooms(10), `${name}.uvtt`)),
      ).id,
  )
  function put(name, role, scene, q, r) {
    const id = campaign.request('character.create', { name, role })
    campaign.request('tokens.place', { scene, places: [{ id, cell: { q, r } }] })
    return id
  }
  const marl = put('Marl', 'player', crypt, 2, 2)
  const ghoul = put('Ghoul 1', 'foe', crypt, 3, 2)
  put('Ghoul 2', 'foe', crypt, 4, 5)
  const lurker = put('Lurker', 'foe', crypt, 2, 5)
  campaign.request('tokens.set', { scene: crypt, ids: [lurker], isHidden: true })
  put('Wight', 'foe', crypt, 9, 3)
  put('Wolf', 'foe', wood, 2, 2)
  return { campaign, table, put, crypt, wood, marl, ghoul, lurker }
}

describe.each(['bind', 'skirmish', 'tactics', 'mythos', 'boothill'])('in %s', (ruleset) => {
  test('a fight takes in those in sight or picked, and its end removes nobody living', () => {
    const { campaign, table, marl, ghoul, lurker } = stocked(ruleset)
    const attack = (...ids) =>
      campaign.dispatcher.transact('Attack', (table) => {
        const involved = ids.map((id) => table.character(id))
        play(
          drawIn(table, table.ruleset.flow, involved),
          rolling((least) => least),
        )
      })
    const starts = [
      [() => type(campaign, 'fight'), [], 'end fight'],
      [() => attack(marl, ghoul), [], 'wait 1 minute'],
      [() => attack(lurker, marl), ['Lurker'], 'end fight'],
    ] as const
    for (const [start, picked, end] of starts) {
      start()
      expect(names(fighters(table())).sort()).toEqual(['Ghoul 1', 'Ghoul 2', ...picked, 'Marl'])
      type(campaign, end)
      expect([table().fight, table().characters('foe').length]).toEqual([null, 5])
    }
  })
})

test('part of the party fights where it is, and the rest stays out', () => {
  const { campaign, table, put, wood, crypt } = stocked('bind')
  put('Pib', 'player', wood, 3, 3)
  put('Hask', 'player', crypt, 9, 5)
  const fight = (lookingAt) => {
    perform(campaign.dispatcher, { id: 'start-fight', lookingAt }, () => '')
    return names(fighters(table()))
  }
  expect(fight(wood)).toEqual(['Pib', 'Wolf'])
  type(campaign, 'end fight', 'marl attacks ghoul 1')
  expect(names(fighters(table()))).toEqual(['Marl', 'Ghoul 1', 'Ghoul 2'])
})

test('foes who are put on a map that is only looked at stay out of the fight', () => {
  const { campaign, table, wood } = stocked('bind')
  type(campaign, 'fight')
  perform(
    campaign.dispatcher,
    { id: 'improvise', answers: { line: 'Bear' }, lookingAt: wood },
    () => '',
  )
  expect(names(campaign.request('map.tokens', { scene: wood }).tokens)).toEqual(['Wolf', 'Bear'])
  expect(names(present(table()))).not.toContain('Bear')
})

test('a survivor keeps their wounds and their place until the party comes back', () => {
  const { campaign, table, crypt, ghoul } = stocked('bind')
  type(campaign, 'fight', 'ghoul 1 -2 hp', 'march 5')
  const hurt = table().character(ghoul).sheet
  expect([table().board, names(present(table()))]).toEqual([null, ['Marl']])
  act(campaign, 'go-to-map', { map: crypt })
  expect(table().board!.cellOf(ghoul)).toEqual({ q: 3, r: 2 })
  expect(table().character(ghoul).sheet).toEqual(hurt)
})

test('what is met on the road is met on open ground, and is left there', () => {
  const { campaign, table, crypt } = stocked('bind')
  type(campaign, 'march 5')
  const call = { id: 'open-encounter', answers: { name: 'Goblin', count: 1 }, lookingAt: crypt }
  perform(campaign.dispatcher, call, () => '')
  expect([table().board, names(fighters(table()))]).toEqual([null, ['Marl', 'Goblin']])
  expect(type(campaign, 'march 5')).toContain('Left behind: Goblin.')
  const { button } = campaign.dispatcher.store.log
    .latest(9)
    .find(({ button }) => button?.call.id === 'fetch')!
  perform(campaign.dispatcher, button!.call, () => '')
  expect(names(present(table()))).toEqual(['Marl', 'Goblin'])
})

test('whoever comes back from being away finds the party where it is now', () => {
  const { campaign, table, put, crypt, wood } = stocked('bind')
  const id = put('Pib', 'player', crypt, 3, 3)
  campaign.request('character.set', { id, field: 'presence', value: 'away' })
  act(campaign, 'go-to-map', { map: wood, entrance: { q: 9, r: 3 } })
  campaign.request('character.set', { id, field: 'presence', value: 'present' })
  expect(table().board!.cellOf(id)!.q).toBeGreaterThan(5)
})

test('a step reads nobody who is somewhere else', () => {
  const { campaign, table } = stocked('bind')
  type(campaign, 'march 5')
  const [wight] = table().characters('foe').slice(-2)
  const { records } = perform(campaign.dispatcher, { id: 'start-fight' }, () => '').table
  expect(
    [...records.reads].filter((read) => /foe|bystander/.test(read) || read.includes(wight.id)),
  ).toEqual([])
})

test('an hour reaches a stranger elsewhere only if it would change them', () => {
  const { campaign, table, put, wood } = stocked('skirmish')
  const boar = put('Boar', 'foe', wood, 3, 2)
  const wolf = table().characters('foe').at(-2)!
  campaign.dispatcher.transact('Daze', (table) =>
    addEffect(table.character(wolf.id).sheet, { name: 'Dazed', until: table.now + 60 }),
  )
  const { call } = readLine(campaign.dispatcher, 'wait 10 minutes')!
  const { records } = perform(campaign.dispatcher, call, () => '1').table
  expect([...records.reads].filter((read) => /=foe/.test(read) || read.includes(boar))).toEqual([])
  expect(table().character(wolf.id).sheet.effects).toEqual([])
})

test('foes who come from another map take numbers that are free here', () => {
  const { campaign, table, crypt, wood } = stocked('bind')
  const goblinsOn = (id: string) =>
    campaign.dispatcher.transact('Stock', (table) => {
      table.inView = { kind: 'scene', id }
      const creature = bestiary(table).find(({ name }) => name === 'Goblin')!
      return play(
        summon(table, creature, { count: 2 }),
        rolling(() => 1),
      )
    })
  goblinsOn(crypt)
  const [comer] = goblinsOn(wood)
  type(campaign, 'fight')
  campaign.request('tokens.place', {
    scene: crypt,
    places: [{ id: comer.id, cell: { q: 1, r: 1 } }],
  })
  expect(names(present(table())).filter((name) => name.startsWith('Goblin'))).toEqual([
    'Goblin 1',
    'Goblin 2',
    'Goblin 3',
  ])
  expect(table().character(comer.id).name).toBe('Goblin 3')
})

test('changing places in the order does not name an unseen foe to the players', () => {
  const { campaign, marl, lurker } = stocked('tactics')
  type(campaign, 'fight')
  act(campaign, 'join-or-leave-fight', {}, lurker)
  campaign.dispatcher.transact('Order', (table) => {
    const turns = table.fight!.turns
    turns.order = [marl, lurker, ...turns.order.filter((id) => id !== marl && id !== lurker)]
  })
  act(campaign, 'reorder', { place: '2', 'no-reorder': true }, marl)
  expect(campaign.dispatcher.store.log.latest(1)).toMatchObject([
    { text: 'Marl now acts after Lurker.', audience: 'gm', who: [{ id: marl }, { id: lurker }] },
  ])
})
