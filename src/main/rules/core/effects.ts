/** What changes a character's numbers: conditions and spells for a while, talents for good. */
import { z } from 'zod'
import { capitalised, count, pluralOf } from '@shared/words'
import { following } from './alike'
import { talentSchema } from './common-sheet'
import type { CommonSheet, Talent } from './common-sheet'
import { contentKind, entryShape } from './content'
import type { ContentKind } from './content'
import { labelled } from './entry-form'
import { changesField, changesSchema, changesText } from './modifiers'
import type { Modifiable } from './modifiers'

export const SPANS = ['rounds', 'minutes', 'hours', 'watches', 'days', 'weeks'] as const

export type Span = (typeof SPANS)[number]

export interface Duration {
  lasts: 'lifted' | 'fight' | Span
  span: number
}

export const durationText = ({ lasts, span }: Duration, watchWord: string): string => {
  if (lasts === 'lifted') return 'until it is ended'
  if (lasts === 'fight') return 'until the fight ends'
  const isWatch = lasts === 'watches'
  const one = isWatch ? watchWord : lasts.slice(0, -1)
  return `for ${count(span, one, pluralOf(one))}`
}

const conditionSchema = (modifiable: Modifiable, watchWord: string) =>
  z.object({
    ...entryShape,
    changes: changesField(changesSchema.default({}), modifiable),
    lasts: labelled(z.enum(['lifted', 'fight', ...SPANS]).default('lifted'), 'Lasts', {
      names: {
        lifted: 'Until it is ended',
        fight: 'Until the fight ends',
        watches: capitalised(pluralOf(watchWord)),
      },
    }),
    span: labelled(z.int().min(1).max(9999).default(1), 'How many', {
      appliesTo: ({ lasts }) => lasts !== 'lifted' && lasts !== 'fight',
    }),
  })

export type Condition = z.output<ReturnType<typeof conditionSchema>>

const talentEntrySchema = (modifiable: Modifiable, coded: string[]) =>
  z.object({
    ...entryShape,
    changes: changesField(changesSchema.optional(), modifiable),
    worksAs: labelled(z.enum(['none', ...coded]).default('none'), 'Also works as', {
      names: { none: 'Nothing else' },
      appliesTo: () => coded.length > 0,
    }),
  })

export type TalentEntry = z.output<ReturnType<typeof talentEntrySchema>>

export const talentOf = ({ name, changes, worksAs }: TalentEntry, subject = ''): Talent =>
  talentSchema.parse({
    name,
    subject,
    changes,
    worksAs: [name, 'none'].includes(worksAs) ? undefined : worksAs,
  })

export const noteOf = ({ notes }: Condition): string => notes.split('\n', 1)[0] ?? ''

export interface EffectRules {
  /** The numbers that can be changed. The rules ask `changesTo` for each. */
  modifiable: Modifiable
  conditions: ContentKind<Condition, CommonSheet>
  talents: ContentKind<TalentEntry, CommonSheet>
  watchWord: string
}

interface Declared {
  modifiable: Modifiable
  conditions?: readonly z.input<ReturnType<typeof conditionSchema>>[]
  /** The book's own, by name, each with what it does. Their rules are the ruleset's to code. */
  talents?: { noun: string; book: Record<string, string> }
  watchWord?: string
}

export function effectRules(declared: Declared): EffectRules {
  const { modifiable, watchWord = 'watch' } = declared
  const { noun, book } = declared.talents ?? { noun: 'talent', book: {} }
  const modifiers = ({ changes }: Pick<Talent, 'changes'>) => ({
    label: '',
    text: changesText(modifiable, changes),
  })
  const conditions = contentKind<Condition, CommonSheet>({
    kind: 'condition',
    noun: 'condition',
    heading: 'Conditions',
    icon: 'manacles',
    schema: conditionSchema(modifiable, watchWord),
    data: () => declared.conditions ?? [],
    derived: (entry) => [
      modifiers(entry),
      { label: 'Lasts', text: durationText(entry, watchWord) },
    ],
    follow({ effects }, before, after) {
      const held = (entry: Condition) => ({ note: noteOf(entry), changes: entry.changes })
      for (const effect of effects) {
        if (!after || effect.name !== before.name) continue
        Object.assign(effect, following(effect, held(before), held(after)), { name: after.name })
      }
    },
  })
  const talents = contentKind<TalentEntry, CommonSheet>({
    kind: 'talent',
    noun,
    heading: capitalised(pluralOf(noun)),
    icon: 'laurels',
    schema: talentEntrySchema(modifiable, Object.keys(book)),
    data: () => Object.entries(book).map(([name, notes]) => ({ name, notes, worksAs: name })),
    derived: (entry) => [modifiers(entry)],
    follow(sheet, before, after) {
      sheet.talents = sheet.talents.flatMap((talent) =>
        talent.name !== before.name ? talent : after ? talentOf(after, talent.subject) : [],
      )
    },
  })
  return { modifiable, conditions, talents, watchWord }
}
