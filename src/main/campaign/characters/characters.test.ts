import { expect, test } from 'vitest'
import { LONGEST_NAME } from '@shared/characters'
import { newCampaign, type } from '../testing/campaigns'
import { numberedName } from './names'

test.each([
  ['Goblin', [], 'Goblin'],
  ['Goblin', ['Goblin'], 'Goblin 2'],
  ['Goblin', ['Goblin 3', 'Goblin druid 7'], 'Goblin 4'],
  ['Goblin', ['Goblin Infinity', 'Goblin 2.5', 'Goblin 1e9'], 'Goblin'],
  ['ゴブリン', ['ゴブリン 1'], 'ゴブリン 2'],
])('%s among %j is %s', (name, others, numbered) => {
  expect(numberedName(name, others, true)).toBe(numbered)
})

test('the longest name makes room for its number, and keeps its emoji whole', () => {
  const name = '🐺'.repeat(LONGEST_NAME / 2)
  const second = numberedName(name, [name], true)
  expect(second).toBe(`${'🐺'.repeat(57)} 2`)
  expect(numberedName(name, [name, second], true)).toBe(`${'🐺'.repeat(57)} 3`)
})

test('foes improvised under one name can be told apart', () => {
  expect(type(newCampaign('tactics'), 'npc Guard', 'npc Guard')).toEqual([
    'Guard comes into play.',
    'Guard 2 comes into play.',
  ])
})

test('a click on an opponent is invited only when the rules allow the attack', () => {
  const campaign = newCampaign('skirmish')
  const id = campaign.request('character.create', { name: 'Osric', role: 'player' })
  const mayEngage = () => campaign.request('character.mayEngage', { id })
  expect(mayEngage()).toBe(false)
  type(campaign, '1 goblin', 'fight')
  expect(mayEngage()).toBe(true)
  type(campaign, 'osric passes', 'reveal')
  expect(mayEngage()).toBe(false)
})

test('a full-width minus sign takes away', () => {
  expect(type(newCampaign('tactics'), 'npc 李雷', '李雷 －１ hp').at(-1)).toBe(
    '李雷: HP set from 25 to 24.',
  )
})

test('filling in a new sheet stays out of the log, but can be undone', () => {
  const campaign = newCampaign('tactics')
  const id = campaign.request('character.create', { name: 'Vesna', role: 'player' })
  const entries = () => campaign.request('log.latest', { limit: 20 }).length
  const before = entries()
  campaign.request('character.set', { id, field: 'agi', value: 13, isFillingIn: true })
  expect(entries()).toBe(before)
  expect(campaign.request('history.view').undo).toBe('Set Vesna’s AGI')
  campaign.request('character.set', { id, field: 'agi', value: 14 })
  expect(entries()).toBe(before + 1)
})
