import type { Character } from '@main/rules/core/character'
import { wakingEffects } from '@main/rules/core/conditions/lasting'
import { asTheyKnowIt } from '@main/rules/core/items/gear-views'
import type { CampaignTable } from '../core/campaign-table'

/** The character without what even their own player is not yet to know. */
export const asKnown = (table: CampaignTable, character: Character): Character => ({
  ...character,
  ...(character.trueName && { trueName: '', drawnFrom: '', kind: '' }),
  name: (character.role === 'template' && character.publicName) || character.name,
  notes: '',
  conditions: [],
  sheet: {
    ...character.sheet,
    effects: wakingEffects(character.sheet),
    gear: character.sheet.gear.map((stack) => asTheyKnowIt(table, stack)),
  },
})
