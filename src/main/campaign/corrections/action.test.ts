import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import type { Random } from '@main/rules/core/dice/evaluate'
import { seeded } from '@main/rules/core/dice/random'
import type { ActionCall, Answers } from '@shared/calls'
import type { Campaign } from '../campaign'
import { attempt, thrownBy } from '../core/attempt'
import { contents, newCampaign, reopened, type } from '../testing/campaigns'
import { entriesOf, entrySaying } from '../journal/testing'

const named = ({ dispatcher }: Campaign, name: string) =>
  dispatcher
    .draft()
    .characters('player', 'foe')
    .find((each) => each.name === name)!

const hp = (campaign: Campaign, name: string) =>
  campaign.dispatcher.ruleset.views.stats(campaign.dispatcher.draft(), named(campaign, name)).hp

const apply = (campaign: Campaign, call: ActionCall) =>
  expect(campaign.request('action.run', { call, apply: true })).toBeNull()

/** Marl hits a goblin of 5 HP for 1D6+3, with the dice typed ahead on one line. */
function afterMarlHits(damageDie: number) {
  const campaign = newCampaign('bind')
  const id = campaign.request('character.create', { name: 'Marl', role: 'player' })
  for (const [field, value] of Object.entries({ strength: 2, melee: 2, weapon: 'shortsword' })) {
    campaign.request('character.set', { id, field, value })
  }
  type(campaign, '2 goblins', 'fight')
  const { call } = campaign.request('bar.read', { line: 'marl attacks goblin 1' })!
  apply(campaign, { ...call, answers: { ...call.answers, dice: `9 ${damageDie}` } })
  return campaign
}

function correcting(campaign: Campaign, words: string, { damage, ...others }: Answers) {
  const call = campaign.request('log.correction', { id: entrySaying(campaign, words).id })
  const damageKey = Object.keys(call.answers!).find((key) => key.endsWith(':1D6+3'))!
  Object.assign(call.answers!, others, damage && { [damageKey]: damage })
  const { steps } = campaign.request('action.run', { call })!
  return { call, said: steps.flatMap((step) => (step.kind === 'remark' && step.text) || []) }
}

test('new dice are previewed, applied as one step that keeps what happened since, and undone', () => {
  let campaign = afterMarlHits(3)
  expect(hp(campaign, 'Goblin 1')).toBe(-1)
  type(campaign, 'marl -2 hp', 'goblin 1 +2 hp')
  campaign = reopened(campaign)
  const before = contents(campaign)

  const { call, said } = correcting(campaign, 'Marl hits', { damage: '1' })
  expect(said.join(' ')).toContain('Goblin 1: HP from 1 to 3')
  expect(contents(campaign)).toEqual(before)

  apply(campaign, call)
  expect([hp(campaign, 'Goblin 1'), hp(campaign, 'Marl')]).toEqual([3, 6])
  expect(entriesOf(campaign).filter(({ text }) => text.includes('Marl hits'))).toMatchObject([
    { text: expect.stringContaining('6 Damage'), isCorrected: true },
    { text: 'Correction: Marl hits Goblin 1: 4 Damage.' },
  ])
  campaign.request('history.undo')
  expect(contents(campaign)).toEqual(before)
})

test('a new target takes the blow, and the old one is made whole', () => {
  const campaign = afterMarlHits(1)
  apply(
    campaign,
    correcting(campaign, 'Marl hits', { target: named(campaign, 'Goblin 2').id }).call,
  )
  expect([hp(campaign, 'Goblin 1'), hp(campaign, 'Goblin 2')]).toEqual([5, 1])
})

test('a correction can be corrected, but what it replaced cannot', () => {
  const campaign = afterMarlHits(6)
  const { id } = entrySaying(campaign, 'Marl hits')
  apply(campaign, correcting(campaign, 'Marl hits', { damage: '3' }).call)
  apply(campaign, correcting(campaign, 'Correction: Marl hits', { damage: '1' }).call)
  expect(hp(campaign, 'Goblin 1')).toBe(1)
  expect(campaign.request('log.options', { id }).canCorrect).toBe(false)
  expect(() => campaign.request('log.correction', { id })).toThrow('corrected already')
})

test('an entry that the GM had hidden is corrected in private', () => {
  const campaign = afterMarlHits(3)
  campaign.request('log.amend', { id: entrySaying(campaign, 'Marl hits').id, audience: 'gm' })
  apply(campaign, correcting(campaign, 'Marl hits', { damage: '1' }).call)
  expect(entrySaying(campaign, 'Correction').audience).toBe('gm')
})

test('a value set by hand since stands, and so does the rest of the correction', () => {
  const campaign = afterMarlHits(1)
  const { id } = named(campaign, 'Goblin 1')
  campaign.request('character.set', { id, field: 'notes', value: 'Limps' })
  apply(campaign, correcting(campaign, 'Marl hits', { damage: '3' }).call)
  expect([hp(campaign, 'Goblin 1'), named(campaign, 'Goblin 1').notes]).toEqual([-1, 'Limps'])
  type(campaign, 'goblin 1 = 4 hp')
  apply(campaign, correcting(campaign, 'Marl hits', { damage: '1' }).call)
  expect(hp(campaign, 'Goblin 1')).toBe(4)
})

test('the same answers change nothing, and make no step', () => {
  const campaign = afterMarlHits(3)
  const { undo } = campaign.request('history.view')
  apply(campaign, correcting(campaign, 'Marl hits', {}).call)
  expect(campaign.request('history.view').undo).toBe(undo)
})

/** Takes the first option, overrules every objection and throws every die. */
function playedOut(campaign: Campaign, call: ActionCall, random: Random): ActionCall {
  const tried = attempt(campaign.dispatcher, call, { diceFor: (roll) => thrownBy(random, roll) })
  if (!tried.waitingFor) return tried.call
  const { key, question } = tried.waitingFor
  const answer = question.kind === 'choice' ? question.options[0]!.value : true
  return playedOut(campaign, { ...call, answers: { ...tried.answers, [key]: answer } }, random)
}

/** An attack by the first of the party who can make one, or else whatever moves the fight on. */
function nextMove(campaign: Campaign, isAttack: boolean): ActionCall {
  const { cast, buttons } = campaign.request('fight.view')
  const standing = cast.filter(({ isDown }) => !isDown)
  const [actor, target] = ['party', 'foes'].map(
    (side) => standing.find((it) => it.side === side)!.id,
  )
  const others = buttons.filter(({ call }) => call.id !== 'end-fight')
  const onward = !isAttack && (others.find(({ look }) => look === 'primary') ?? others.at(-1))
  return onward
    ? onward.call
    : campaign.request('fight.engage', { actor: actor!, target: target! })!
}

test.each(rulesets.map(({ id }) => id))(
  'in %s, correcting the latest roll leaves everyone as if it had been rolled so',
  (ruleset) => {
    const campaign = newCampaign(ruleset, { sample: true })
    const cast = () => campaign.dispatcher.draft().characters('player', 'foe')
    type(campaign, 'npc Stranger', 'npc Another', 'npc A third')
    // Each step issues ids of its own, to such things as wounds.
    const state = () => JSON.stringify(cast(), (key, value) => (key === 'id' ? undefined : value))
    const random = seeded(1)

    let mended = 0
    for (let move = 0; mended < 2; move++) {
      expect(move, 'moves made without a roll that mattered').toBeLessThan(60)
      const call = nextMove(campaign, move % 3 === 0)
      const [wrong, right] = [playedOut(campaign, call, random), playedOut(campaign, call, random)]
      apply(campaign, right)
      const wanted = state()
      campaign.request('history.undo')

      apply(campaign, wrong)
      if (state() === wanted) continue
      const correction = campaign.request('log.correction', { id: entriesOf(campaign).at(-1)!.id })
      apply(campaign, {
        ...correction,
        answers: { ...right.answers, corrects: correction.answers!.corrects! },
      })
      expect(state()).toBe(wanted)
      mended++
    }
  },
)

test('lines that come out the same are left standing, until a later correction changes them', () => {
  const campaign = newCampaign('boothill', { sample: true })
  type(campaign, 'jed shoots outlaw 1 23 49 72')
  function correct(words: string, roll: string, dice: string) {
    const call = campaign.request('log.correction', { id: entrySaying(campaign, words).id })
    const key = Object.keys(call.answers!).find((each) => each.startsWith(roll))!
    apply(campaign, { ...call, answers: { ...call.answers, [key]: dice } })
    return entriesOf(campaign, { kind: 'fight' })
      .filter(({ isCorrected, audience }) => !isCorrected && audience === 'everyone')
      .map(({ text }) => text)
  }
  const shot = 'Jed Calloway fires the single action at Outlaw 1'
  expect(correct('serious', 'severity', '10')).toEqual([
    'A fight begins.',
    `${shot}, and hits.`,
    'Correction: Outlaw 1 takes a light left shoulder wound.',
  ])
  const { id } = entrySaying(campaign, 'and hits')
  expect(campaign.request('log.options', { id }).canCorrect).toBe(true)
  expect(correct('Correction', 'hit', '99')).toEqual([
    'A fight begins.',
    `Correction: ${shot}, and misses.`,
  ])
})
