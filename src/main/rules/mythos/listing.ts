import type { RulesetListing } from '@shared/contract/rulebook'

export const listing: RulesetListing = {
  id: 'mythos',
  name: 'Realms of Mythos and Madness',
  blurb: 'Horror in the 1920s: agree the Stakes, roll once, and try to keep your mind.',
  credit:
    'Realms of Mythos and Madness is by LunarNeil. Its ratings, weapons and foes here are Bothy’s own.',
  icon: 'tentacles-skull',
}
