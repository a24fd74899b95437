import { expect, test } from 'vitest'
import { newCampaign, type } from '@main/campaign/testing/campaigns'

function afterTheFight() {
  const campaign = newCampaign('skirmish', { sample: true })
  type(campaign, 'end fight')
  return (...lines: string[]) => type(campaign, ...lines).join(' ')
}

test('a draught that is used heals', () => {
  const say = afterTheFight()
  say('osric +2 healing draughts', 'osric loses 9 hp', 'jory -9 hp', 'jory +1 healing draught')
  expect(say('osric uses healing draught 5')).toContain('Osric regains 5 HP')
  expect(say('jory drinks a draught on jory 6')).toContain('Jory regains 6 HP')
})

test('gear is changed, things are learned and XP is shared from the command bar', () => {
  const say = afterTheFight()
  expect(say('osric equips dagger')).toBe('Osric swaps the longsword for the dagger.')
  expect(say('osric takes off the shield')).toBe('Osric takes off the shield.')
  expect(() => say('osric wields halberd')).toThrow('Osric has no “halberd” packed.')
  expect(say('award 2000 xp')).toMatch(/and Jory each gain 500 XP.*Osric can level up/)
  expect(say('osric levels up 3', 'osric learns mail shirt')).toContain('for 3 armour points')
})
