import type { RulesetListing } from '@shared/contract/rulebook'

export const listing: RulesetListing = {
  id: 'boothill',
  name: 'Boot Hill',
  blurb: 'The West in the 1870s: quick guns, bar-room brawls, and wounds that take weeks to heal.',
  credit:
    'Boot Hill is by Brian Blume and Gary Gygax (TSR). These rules follow the notes of jerseycheese’s BootHillGM.',
  icon: 'revolver',
}
