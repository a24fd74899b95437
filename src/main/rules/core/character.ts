import { z } from 'zod'
import { COLOUR_NAMES, LONGEST_NAME, PRESENCES, ROLES, sideOf } from '@shared/characters'
import { personSchema } from '@shared/people'
import type { CommonSheet } from './common-sheet'
import { powerSchema } from './powers'

/** What every ruleset's characters share. The rest is the ruleset's own `sheet`. */
export const profileSchema = z.object({
  id: z.string(),
  name: z.string().trim().min(1).max(LONGEST_NAME),
  role: z.enum(ROLES),
  /** The person who plays them. */
  player: z.string().default(''),
  presence: z.enum(PRESENCES).default('present'),
  /** See `location.ts`. Null is nowhere in particular. */
  at: z.object({ kind: z.string(), id: z.string() }).nullable().default(null),
  icon: z.string().default('cowled'),
  /** A picture's hash. */
  portrait: z.string().nullable().default(null),
  /** Of one of the party. Null takes one that nobody has chosen. */
  colour: z.enum(COLOUR_NAMES).nullable().default(null),
  /** Cells across, on a map. */
  size: z.int().min(1).max(20).default(1),
  /** Where the bestiary files them: "Beasts", "Undead". */
  kind: z.string().default(''),
  /** The bestiary entry that they were drawn from, by name. */
  drawnFrom: z.string().default(''),
  /** For the GM alone. */
  notes: z.string().default(''),
  /** The GM's own markers, which no rule reads. */
  conditions: z.array(z.string()).default([]),
  /** For the GM alone, until one is used. */
  powers: z.array(powerSchema).default([]),
  /** The players know of them. Only `meet` sets it. */
  isMet: z.boolean().default(false),
  /** What the players call those drawn from this bestiary entry, until they are identified. */
  publicName: z.string().trim().max(LONGEST_NAME).default(''),
  /** For the GM alone, while `name` is only what the players call them. No rule words it. */
  trueName: z.string().trim().max(LONGEST_NAME).default(''),
  /** Null for one who is only numbers, as most foes are. */
  person: personSchema.nullable().default(null),
  pinned: z.boolean().default(false),
})

export type Profile = z.output<typeof profileSchema>

export type Character<Sheet = CommonSheet> = Profile & { sheet: Sheet }

/** Why someone who is here can do nothing. */
export type Incapacity = 'dead' | 'dying' | 'unconscious' | 'out' | 'retired' | 'fled'

/** A character yet to be added: a name, a role and a sheet are enough. */
export type Newcomer<Sheet = CommonSheet> = Omit<z.input<typeof profileSchema>, 'id'> & {
  sheet: Sheet
}

/** The character that a newcomer becomes. Nothing is shared with the original. */
export function admitted<Sheet>(newcomer: Newcomer<Sheet>, id: string): Character<Sheet> {
  const profile = profileSchema.parse({ ...newcomer, id, isMet: sideOf(newcomer) === 'party' })
  if (profile.role === 'bystander') profile.person ??= personSchema.parse({ hasStats: true })
  if (profile.role === 'template') profile.person = null
  if (!profile.isMet && !profile.trueName) disguise(profile, profile.publicName)
  return { ...profile, sheet: structuredClone(newcomer.sheet) }
}

/** Wight 2 becomes Pale figure 2. As rules only ever word `name`, none can give the other away. */
export function disguise(who: Profile, publicName: string): void {
  const trueName = who.trueName || who.name
  who.publicName = publicName
  if (who.role === 'template') return
  const number = / \d+$/.exec(trueName)?.[0] ?? ''
  who.name = publicName ? publicName.slice(0, LONGEST_NAME - number.length) + number : trueName
  who.trueName = publicName && trueName
}

/** A player's own character, whether in play or waiting in their pool. */
export const isPc = ({ role }: Pick<Profile, 'role'>): boolean =>
  role === 'player' || role === 'reserve'

/** Who throws a roll, and whether those are the GM's own dice. */
export const thrownBy = (who: Character): { by: string; gm: boolean } => ({
  by: who.name,
  gm: !isPc(who),
})
