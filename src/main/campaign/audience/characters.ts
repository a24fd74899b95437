import type { Character } from '@main/rules/core/character'
import type { CampaignTable } from '../core/campaign-table'

/** The character without what even their own player is not yet to know. */
export const asKnown = ({ ruleset }: CampaignTable, character: Character): Character => ({
  ...character,
  ...(character.trueName && { trueName: '', drawnFrom: '', kind: '' }),
  name: (character.role === 'template' && character.publicName) || character.name,
  notes: '',
  conditions: [],
  sheet: ruleset.views.asKnown?.(character.sheet) ?? character.sheet,
})
