/** Game content: weapons, spells, conditions. The rules cannot tell built-ins from the GM's own. */
import { z } from 'zod'
import type { Stat } from '@shared/blocks'
import { LONGEST_NAME } from '@shared/characters'
import { refusalOf, refuse } from '@shared/refusal'
import { pluralOf, simplified } from '@shared/words'
import { lazy } from './catalogue'
import { parsed } from './dice/parse'
import { formOf, labelled } from './entry-form'
import type { EntryField } from './entry-form'
import type { Collection } from './records'

export const nameSchema = labelled(
  z.string().trim().min(1, 'it is needed').max(LONGEST_NAME, `at most ${LONGEST_NAME} letters fit`),
  'Name',
)

/** What the schema of every kind of content begins with. */
export const entryShape = {
  id: z.string().default(''),
  name: nameSchema,
  aliases: z.array(z.string()).default([]),
  notes: labelled(z.string().default(''), 'Description', {
    long: true,
    group: 'Words',
    aliases: ['Notes', 'Note', 'Text'],
  }),
}

/** A field of dice, which refuses what cannot be rolled. */
export const diceSchema = (label: string, fallback: string): z.ZodDefault<z.ZodString> =>
  labelled(
    z
      .string()
      .refine((dice) => !refusalOf(() => parsed(dice)), 'they are not dice')
      .default(fallback),
    label,
    {
      placeholder: '1d6+1',
      text: { write: String, read: (dice) => (parsed(dice), dice) },
    },
  )

export interface Entry {
  id: string
  name: string
  aliases: string[]
  notes: string
  plural?: string
}

export interface ContentKind<Of extends Entry = Entry, Sheet = never> extends Collection<Of> {
  /** "Items", "Knacks". */
  heading: string
  icon: string
  builtIn(): Of[]
  form(): EntryField[]
  /** The numbers that follow from it, as lists and its form show them. */
  derived(entry: Of): Stat[]
  /** Brings whatever a sheet holds of an entry up to date. Without `after`, it was deleted. */
  follow?(sheet: Sheet, before: Of, after?: Of): void
}

const BUILT_IN = 'built-in:'

export const isBuiltIn = ({ id }: Pick<Entry, 'id'>): boolean => id.startsWith(BUILT_IN)

type Declared<Of extends Entry, Sheet> = Omit<ContentKind<Of, Sheet>, 'builtIn' | 'form'> & {
  schema: z.ZodObject
  /** As in `resources/`: they are checked against the schema on first use. */
  data(): readonly unknown[]
}

export function contentKind<Of extends Entry, Sheet = never>(
  declared: Declared<Of, Sheet>,
): ContentKind<Of, Sheet> {
  const { data, ...kind } = declared
  const schema: z.ZodType<Of> = declared.schema
  const builtIn = lazy(() =>
    data()
      .map((each) => schema.parse(each))
      .map((entry) => ({ ...entry, id: BUILT_IN + entry.name })),
  )
  const form = lazy(() => formOf(declared.schema))
  const words = ['aliases.*', ...(kind.words ?? [])]
  return { title: 'name', prose: ['notes'], rankOf: () => 2, ...kind, words, builtIn, form }
}

/** Spelling that people vary: "Great Axe" and "greataxe", "lisk-hide", "leather armor", "paralyzed". */
export const gist = (name: string): string =>
  simplified(name)
    .replace(/ armou?r$|[\s'-]/g, '')
    .replace('lys', 'lyz') || name

/** Entries by every way of naming them. A proper name outranks another's plural or alias. */
class Index<Of extends Entry> {
  readonly byName = new Map<string, Of>()
  readonly byOtherName = new Map<string, Of>()

  constructor(entries: readonly Of[]) {
    for (const entry of entries) this.add(entry)
  }

  add(entry: Of): void {
    this.byName.set(gist(entry.name), entry)
    const others = [entry.plural ?? pluralOf(entry.name), ...entry.aliases]
    for (const name of others) this.byOtherName.set(gist(name), entry)
  }
}

const builtInIndexes = new WeakMap<object, unknown>()

/** One kind's entries at one table. The campaign's own stand in for built-ins of their name. */
export class Catalogue<Of extends Entry = Entry> {
  private readonly index: Index<Of>
  private readonly found = new Map<string, Of>()
  private listed?: Of[]

  constructor(
    private readonly kind: ContentKind<Of>,
    readonly own: Of[],
  ) {
    this.index = new Index(own)
  }

  /** Reading the book's entries takes a while, and a copy of the table needs only `own`. */
  private get builtIns(): Index<Of> {
    const { kind } = this
    if (!builtInIndexes.has(kind)) builtInIndexes.set(kind, new Index(kind.builtIn()))
    return builtInIndexes.get(kind) as Index<Of>
  }

  /** In the book's order, and then the campaign's own. Built-ins are shared: never edit one. */
  get all(): readonly Of[] {
    return (this.listed ??= [
      ...this.kind.builtIn().map((entry) => this.called(entry.name) ?? entry),
      ...this.own.filter(({ name }) => !this.original(name)),
    ])
  }

  /** By its proper name. */
  called(name: string): Of | undefined {
    return this.index.byName.get(gist(name)) ?? this.original(name)
  }

  /** By its name, plural or alias, however that is spelt. */
  named(name: string): Of | undefined {
    const known = this.found.get(name)
    if (known) return known
    const other =
      this.index.byOtherName.get(gist(name)) ?? this.builtIns.byOtherName.get(gist(name))
    const entry = this.called(name) ?? (other && this.called(other.name))
    if (entry) this.found.set(name, entry)
    return entry
  }

  get(name: string): Of {
    return this.named(name) ?? refuse(`No ${this.kind.noun} is called “${name}”.`)
  }

  /** The built-in entry of that name, whether or not the campaign has changed it. */
  original(name: string): Of | undefined {
    return this.builtIns.byName.get(gist(name))
  }

  /** Notes an entry that has just been put among the records. */
  add(entry: Of): void {
    this.own.push(entry)
    this.index.add(entry)
    this.found.clear()
    this.listed = undefined
  }
}

/** "Weight 2 · Attack +1". */
export const derivedText = (stats: Stat[]): string =>
  stats.map(({ label, text }) => `${label} ${text}`.trim()).join(' · ')
