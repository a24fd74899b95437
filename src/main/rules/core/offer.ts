import type { Offer } from './action'

/** Lists an action only where it applies. */
export const offerIf = (applies: boolean, whyNot?: string): Offer | undefined =>
  applies ? { whyNot } : undefined
