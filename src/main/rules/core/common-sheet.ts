/** The part of a sheet that is the same in every game, and how it changes the rest. */
import { z } from 'zod'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import type { Belongings, Item } from './item'
import { changesSchema } from './modifiers'

export const effectSchema = z.object({
  name: z.string(),
  note: z.string().default(''),
  changes: changesSchema.default({}),
  /** Seconds on the campaign clock, the end of the round or fight, or when the GM ends it. */
  until: z.union([z.number(), z.enum(['round', 'fight', 'lifted'])]).default('lifted'),
  /** Until this moment it lies dormant, and its bearer does not know of it. */
  from: z.number().optional(),
  /** The other party, as in a grapple. When it ends for one, it ends for both. */
  withId: z.string().optional(),
})

export type Effect = z.output<typeof effectSchema>

export const talentSchema = z.object({
  name: z.string(),
  /** What it was taken for: "locks". */
  subject: z.string().default(''),
  changes: changesSchema.optional(),
  /** The book's talent whose rule it follows, where that is not the one of its name. */
  worksAs: z.string().optional(),
})

export type Talent = z.output<typeof talentSchema>

/** What every game's sheet has. */
export interface CommonSheet<Of extends Item = Item> extends Belongings<Of> {
  effects: Effect[]
  talents: Talent[]
}

/** For a sheet's schema. */
export const effectsShape = {
  effects: z.array(effectSchema).default([]),
  talents: z.array(talentSchema).default([]),
}

const NONE: readonly Term[] = []

function withChanges(
  terms: readonly Term[],
  sources: readonly Pick<Talent, 'name' | 'changes'>[],
  key: string,
): readonly Term[] {
  for (const source of sources) {
    const value = source.changes?.[key]
    if (value) terms = [...terms, { source: capitalised(source.name), value }]
  }
  return terms
}

/** All that changes one number: waking effects, talents, and what is carried. */
export function changesTo({ effects, talents, gear }: CommonSheet, key: string): readonly Term[] {
  // Fights ask this constantly, and the answer is nearly always nothing.
  let terms = NONE
  for (const { name, changes, from } of effects) {
    const value = from === undefined && changes[key]
    if (value) terms = [...terms, { source: name, value }]
  }
  return withChanges(withChanges(terms, talents, key), gear, key)
}
