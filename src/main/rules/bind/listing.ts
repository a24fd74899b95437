import type { RulesetListing } from '@shared/contract/rulebook'

export const listing: RulesetListing = {
  id: 'bind',
  name: 'BIND',
  blurb: 'Long roads, heavy packs and one-roll fights in the forests of Fenestra.',
  credit: 'BIND is by Malin Freeborn and others, under the GNU GPL, version 3.',
  icon: 'campfire',
}
