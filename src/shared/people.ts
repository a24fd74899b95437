/** A person is a character whom the world remembers: a name and a page, and little else unless wanted. */
import { z } from 'zod'
import { LONGEST_NAME } from './characters'
import { ATTITUDES, LONGEST_TRAIT } from './person-terms'
import type { Ref } from './ref'

export const personSchema = z.object({
  /** What they do, and what strikes one about them. Whoever has met them knows both. */
  calling: z.string().trim().max(LONGEST_NAME).default(''),
  trait: z.string().trim().max(LONGEST_TRAIT).default(''),
  /** For the GM alone, as is the rest. A page of this name is linked to. */
  faction: z.string().trim().max(LONGEST_NAME).default(''),
  /** Towards the party. */
  attitude: z.enum(ATTITUDES).nullable().default(null),
  /** Otherwise their sheet is a blank, and is not shown. */
  hasStats: z.boolean().default(false),
  metAt: z.object({ kind: z.string(), id: z.string() }).nullable().default(null),
})

export type Person = z.output<typeof personSchema>

/** Somewhere, by name. Open ground has no page. */
export interface Whereabouts {
  to: Ref | null
  name: string
}

export interface PersonRow extends Omit<Person, 'metAt'> {
  id: string
  name: string
  icon: string
  portrait: string | null
  isMet: boolean
  isDead: boolean
  isFoe: boolean
  isHere: boolean
  where: Whereabouts | null
}

export interface PersonView extends PersonRow {
  factionPage: Ref | null
  /** The date is empty if it was before the log began. */
  met: { date: string; where: Whereabouts | null } | null
}
