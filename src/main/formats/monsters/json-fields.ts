/** What the JSON of 5e-bits and of Open5e name alike. */
import type { z } from 'zod'
import { or, text } from '../core/schemas'
import type { StatBlock } from './fifth'
import type { Feature } from './monster'

export const words = or(text, '')

type FeatureKey =
  'special_abilities' | 'actions' | 'bonus_actions' | 'reactions' | 'legendary_actions'

export const commonShape = {
  name: words,
  size: words,
  type: words,
  subtype: words,
  alignment: words,
  hit_points: words,
  hit_dice: words,
  challenge_rating: words,
  languages: words,
}

export const featuresShape = (
  features: z.ZodType<Feature[]>,
): Record<FeatureKey, typeof features> => ({
  special_abilities: features,
  actions: features,
  bonus_actions: features,
  reactions: features,
  legendary_actions: features,
})

export const sectionsOf = (given: Record<FeatureKey, Feature[]>): StatBlock['sections'] => ({
  Traits: given.special_abilities,
  Actions: given.actions,
  Reactions: given.reactions,
  'Bonus actions': given.bonus_actions,
  'Legendary actions': given.legendary_actions,
})
