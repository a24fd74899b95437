import type { RulesetListing } from '@shared/contract/rulebook'

export const listing: RulesetListing = {
  id: 'tactics',
  name: 'Hex Tactics',
  blurb: 'Three-second turns on a hex grid, with blades, guns and Magery.',
  credit:
    'From an unsigned combat chapter. Its dice, stats, gear and foes are Bothy’s house rulings.',
  icon: 'hexes',
}
