import type { z } from 'zod'
import type { Stat } from '@shared/blocks'
import { contentKind } from './content'
import type { ContentKind, Entry } from './content'

/** A list of names on a sheet, after the entry of one has been renamed or deleted. */
export const followName = (names: string[], before: Entry, after?: Entry): string[] =>
  names.flatMap((name) => (name === before.name ? (after?.name ?? []) : name))

/** A game's spells, which sheets know by name. */
export const spellKind = <Spell extends Entry, Sheet>(declared: {
  schema: z.ZodObject & z.ZodType<Spell>
  data(): readonly unknown[]
  derived(spell: Spell): Stat[]
  follow(sheet: Sheet, before: Spell, after?: Spell): void
}): ContentKind<Spell, Sheet> =>
  contentKind({ kind: 'spell', noun: 'spell', heading: 'Spells', icon: 'magic-swirl', ...declared })
