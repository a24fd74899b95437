import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { wakingEffects } from '@main/rules/core/conditions/lasting'
import { asTheyKnowIt } from '@main/rules/core/items/gear-views'
import { capitalised } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { publicWords } from './words'

/** The character without what even their own player is not yet to know. */
export const asKnown = (table: CampaignTable, character: Character): Character => ({
  ...character,
  ...(character.trueName && { trueName: '', drawnFrom: '', kind: '' }),
  name: (character.role === 'template' && character.publicName) || character.name,
  notes: '',
  powers: [],
  conditions: [],
  sheet: {
    ...character.sheet,
    effects: wakingEffects(character.sheet),
    gear: character.sheet.gear.map((stack) => asTheyKnowIt(table, stack)),
  },
})

/** What anyone can tell of a person on meeting them. A calling might give away a disguise. */
export function publicLooks(who: Character): { portrait?: string | null; description?: string } {
  if (!isKnown(who)) return {}
  const { calling = '', trait = '' } = who.person ?? {}
  const words = [who.trueName ? '' : calling, trait].map(publicWords).filter(Boolean)
  return { portrait: who.portrait, description: capitalised(words.join(', ')) }
}
