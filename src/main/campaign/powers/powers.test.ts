import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { play, rolling } from '@main/rules/core/play'
import { passTime } from '@main/rules/core/time'
import { IN_PLAY } from '@shared/characters'
import { Campaign } from '../campaign'
import { act, contents, newCampaign, type } from '../testing/campaigns'
import { effectsIn } from './effects'

const named = (campaign: Campaign, name: string) =>
  campaign.dispatcher
    .draft()
    .characters(...IN_PLAY)
    .find((who) => who.name === name)!

function haunted(ruleset: string, when: string, text: string) {
  const campaign = new Campaign(newCampaign(ruleset).dispatcher.store, seeded(7))
  const tam = campaign.request('character.create', { name: 'Tam', role: 'player' })
  const ghast = campaign.request('character.create', { name: 'Ghast', role: 'foe' })
  act(campaign, 'write-power', { name: 'grave chill', when, text }, ghast)
  type(campaign, 'fight')
  const offers = () => campaign.request('powers.offered')
  return { campaign, tam, ghast, offers }
}

/** Takes the app's dice, and overrules whatever the rules object to. */
function force(campaign: Campaign, call) {
  for (let tries = 0; tries < 9; tries++) {
    const view = campaign.request('action.run', { call, apply: true, roll: 'all' })
    if (!view?.waitingFor) return
    call = { ...call, answers: { ...view.answers, [view.waitingFor]: true } }
  }
  throw new Error(`${call.id} was never applied`)
}

describe.each(rulesets.map(({ id }) => id))('%s', (ruleset) => {
  test('a power is offered on a hit, used in one entry, and then offered no more', () => {
    const { campaign, tam, ghast, offers } = haunted(ruleset, 'hit', 'chilled for 1d4 rounds')
    const attack = {
      id: ruleset === 'boothill' ? 'punch' : 'attack',
      actor: ghast,
      answers: { target: tam },
    }
    expect(offers()).toEqual([])
    for (let tries = 0; tries < 40 && offers().length === 0; tries++) {
      while (campaign.request('history.view').undo !== 'Start a fight' && tries > 0)
        campaign.request('history.undo')
      force(campaign, attack)
      if (ruleset === 'skirmish')
        for (const call of [{ id: 'pass', actor: tam }, { id: 'run-round' }]) force(campaign, call)
    }
    expect(offers().map(({ text }) => text)).toEqual(['Ghast hits Tam'])
    const before = contents(campaign)
    const { id, actor, answers } = offers()[0]!.button.call
    expect(act(campaign, id, { ...answers, dice: '3' }, actor)).toEqual([
      'Ghast uses Grave chill on Tam. Tam is chilled for 3 rounds.',
    ])
    expect(offers()).toEqual([])
    campaign.request('history.undo')
    expect(contents(campaign)).toEqual(before)
    expect(offers()).toHaveLength(1)
  })

  test('one is offered when it falls, and the fall is weighty', () => {
    const { campaign, offers } = haunted(ruleset, 'falls', 'It bursts for 1 damage.')
    for (let tries = 0; tries < 3 && offers().length === 0; tries++)
      type(campaign, 'ghast takes 40 damage')
    expect(offers().map(({ text }) => text)).toEqual(['Ghast falls'])
    expect(campaign.request('log.latest', { limit: 4 }).map(({ weight }) => weight)).toContain(
      'heavy',
    )
    expect(type(campaign, 'ghast uses grave chill on tam')[0]).toMatch(
      /^Ghast uses Grave chill on Tam\..*Tam/,
    )
    expect(offers()).toEqual([])
  })

  test('one is offered on its turn, once a round', () => {
    const { campaign, offers } = haunted(ruleset, 'turn', 'It howls.')
    for (let tries = 0; tries < 2 && offers().length === 0; tries++)
      force(
        campaign,
        ruleset === 'boothill'
          ? { id: 'declare', actor: named(campaign, 'Tam').id }
          : { id: 'next-turn' },
      )
    expect(offers().map(({ text }) => text)).toEqual(['Ghast’s turn'])
    expect(type(campaign, 'ghast uses grave chill')).toEqual(['Ghast uses Grave chill.'])
    expect(offers()).toEqual([])
  })
})

test.each([
  ['bind', '1D6+1 Damage, and is knocked prone', ['harm', 'condition']],
  [
    'bind',
    'Strength + Athletics, TN 9, or be paralysed and gain 2 EP',
    ['check', 'condition', 'change'],
  ],
  ['bind', 'It regains 1d4 HP, and 1d3 rats appear', ['healing', 'dice']],
  ['mythos', 'The victim gains 1d4 Madness and is terrified.', ['rule', 'condition']],
  ['boothill', 'A light wound in the left leg', ['rule']],
  ['fifth', 'If it is prone it cannot act', []],
])('%s reads “%s”', (ruleset, text, kinds) => {
  expect(effectsIn(newCampaign(ruleset).dispatcher.draft(), text).map(({ kind }) => kind)).toEqual(
    kinds,
  )
})

test('those who make the save take half, and escape the condition', () => {
  const text =
    'DC 12 Constitution saving throw, or 4 (1d8) cold damage and is stunned. Half on a success.'
  const { campaign, ghast } = haunted('fifth', 'will', text)
  type(campaign, 'npc Oda hp 20', 'npc Brin hp 20')
  const told = type(campaign, 'ghast uses grave chill on oda and brin 3 18 7').at(-1)
  expect(told).toMatch(/Oda: HP 20 → 13\..* Brin: HP 20 → 17\. Oda is stunned\.$/)
  expect(campaign.request('character.statBlock', { id: ghast })?.blocks.at(-1)).toMatchObject({
    items: [{ text: 'Grave chill', buttons: [{ label: 'Use' }] }],
  })
})

test('a bestiary entry hands its powers on, and healing stops at full', () => {
  const campaign = newCampaign('plain')
  const troll = campaign.request('character.create', { name: 'Bog troll', role: 'template' })
  campaign.request('character.set', {
    id: troll,
    field: 'own-powers',
    value: 'Knit (on its turn): regains 9 HP',
  })
  type(campaign, '1 bog troll')
  const whole = named(campaign, 'Bog troll').sheet
  type(campaign, 'bog troll takes 1 damage', 'bog troll uses knit')
  expect(named(campaign, 'Bog troll').sheet).toEqual(whole)
})

test('“paralysed” is the game’s own Paralyzed, to which some are immune', () => {
  const { campaign, tam } = haunted('fifth', 'will', 'paralysed for 2 rounds')
  type(campaign, 'ghast uses grave chill on tam')
  expect(named(campaign, 'Tam').sheet.effects).toMatchObject([{ name: 'Paralyzed' }])
  campaign.request('history.undo')
  campaign.request('character.set', { id: tam, field: 'conditionImmunities', value: 'paralyzed' })
  expect(type(campaign, 'ghast uses grave chill on tam').join()).toContain('Tam cannot be')
})

test('an amount of nought is nought', () => {
  const { campaign } = haunted('fifth', 'will', 'regains 0 HP')
  type(campaign, 'ghast takes 2 damage', 'ghast uses grave chill')
  const table = campaign.dispatcher.draft()
  expect(table.ruleset.views.stats(table, named(campaign, 'Ghast')).hp).toBe(8)
})

test('what a game has its own words for befalls the victim, with nothing to resist', () => {
  const { campaign } = haunted('mythos', 'will', 'gains 3 Madness')
  const { call } = campaign.request('bar.read', { line: 'ghast uses grave chill on tam' })!
  expect(campaign.request('action.run', { call }).steps.map(({ label }) => label)).not.toContain(
    'Resists',
  )
  force(campaign, call)
  const table = campaign.dispatcher.draft()
  expect(table.ruleset.views.stats(table, named(campaign, 'Tam')).madness).toBe(3)
})

test('the dying suffer a power with the rest, as they do damage', () => {
  const { campaign } = haunted('mythos', 'will', 'gains 3 Madness')
  campaign.request('character.create', { name: 'Una', role: 'player' })
  const isDown = () =>
    campaign.dispatcher.ruleset.incapacity(campaign.dispatcher.draft(), named(campaign, 'Una'))
  for (let blows = 0; blows < 40 && !isDown(); blows++) type(campaign, 'una takes 1 damage')
  expect(['dying', 'unconscious', 'out']).toContain(isDown())
  type(campaign, 'ghast uses grave chill on tam and una')
  const table = campaign.dispatcher.draft()
  for (const name of ['Tam', 'Una'])
    expect(table.ruleset.views.stats(table, named(campaign, name)).madness).toBe(3)
})

test('a wound in a power falls on each of its victims', () => {
  const { campaign } = haunted('boothill', 'will', 'a light wound in the left leg')
  campaign.request('character.create', { name: 'Una', role: 'player' })
  type(campaign, 'ghast uses grave chill on tam and una')
  for (const name of ['Tam', 'Una']) expect(named(campaign, name).sheet.wounds).toHaveLength(1)
})

test.each([
  ['tactics', 'prone'],
  ['tactics', 'restrained'],
  ['boothill', 'prone'],
])('in %s, %s lasts as long as a power says', (ruleset, state) => {
  const { campaign, tam } = haunted(ruleset, 'will', `${state} for 2 rounds`)
  const badges = () => {
    const table = campaign.dispatcher.draft()
    const shown = JSON.stringify(table.ruleset.views.standing(table, table.character(tam)))
    return shown.split(`"${state}"`).length - 1
  }
  expect(type(campaign, 'ghast uses grave chill on tam')[0]).toContain(`${state} for 2 rounds.`)
  expect(badges()).toBe(1)
  campaign.dispatcher.transact('Wait', (table) => {
    play(passTime(table, 2 * table.ruleset.roundSeconds(table)), rolling(seeded(1)))
  })
  expect(badges()).toBe(0)
})
