import { z } from 'zod'
import { ATTITUDES } from '../person-terms'
import type { PersonRow, PersonView } from '../people'
import { recordRef } from './records'
import type { RecordRow } from './records'
import { id, takes } from './request'

const words = z.string().max(1000)

export const peopleRequests = {
  /** By name. */
  'person.list': takes().gives<PersonRow[]>(),
  /** Null for a character who is not one. */
  'person.view': takes({ id }).gives<PersonView | null>(),
  /** Where someone can be put, and the factions that there are. */
  'person.choices': takes().gives<{ places: RecordRow[]; factions: string[] }>(),
  /** Unmet, and nowhere yet. */
  'person.create': takes({ name: words.default('') }).gives<string>(),
  /** Makes a person of a character who was none. */
  'person.set': takes({
    id,
    calling: words.optional(),
    trait: words.optional(),
    faction: words.optional(),
    attitude: z.enum(ATTITUDES).nullable().optional(),
  }),
  'person.put': takes({ id, at: z.strictObject(recordRef).nullable() }),
  /** Those of a bestiary entry, or with none their own to fill in. */
  'person.giveStats': takes({ id, creature: id.optional() }),
}
