import type { RulesetListing } from '@shared/contract/rulebook'

export const listing: RulesetListing = {
  id: 'skirmish',
  name: 'Skirmish',
  blurb: 'Everyone declares blind, then it all happens in time order.',
  credit: 'From an unsigned design sketch. Its dice, lists and numbers are Bothy’s house rulings.',
  icon: 'crossed-swords',
}
