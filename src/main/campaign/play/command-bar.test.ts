import { expect, test } from 'vitest'
import { newCampaign, type } from '../testing/campaigns'
import { readLine } from '../core/command-bar'

const NAMES = [
  'Ярослава',
  'Οδυσσέας',
  'عَلِيّ بن يوسف',
  'שָׂרָה',
  '李雷',
  'Søren Łęcki',
  '🐉 Ulf',
  '🐺',
  'Zoe',
  'Zoë',
  'Ann Marsh',
  'Tom Marsh',
]

function whoIs(...typed: string[]): (string | undefined)[] {
  const campaign = newCampaign('bind')
  type(campaign, ...NAMES.map((name) => `npc ${name}`))
  return typed.map((name) => readLine(campaign.dispatcher, `${name} -1 hp`)?.summary.split(':')[0])
}

test('a name is found as it is written, in any script', () => {
  expect(whoIs(...NAMES)).toEqual(NAMES)
})

test('a name is found without its case, vowel points, rare letters or emoji', () => {
  expect(whoIs('яро', 'ΟΔΥΣ', 'علي', 'שרה', '李', 'soren', 'ulf')).toEqual(NAMES.slice(0, 7))
})

test('a last name will do, unless two share it', () => {
  expect(whoIs('lecki', 'marsh')).toEqual(['Søren Łęcki', undefined])
})
