/** The form for a kind of content is drawn from its schema: whatever is labelled is a field. */
import { z } from 'zod'
import type { FieldInput, FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { capitalised, numeral } from '@shared/words'
import { accepted } from './field-values'
import { entriesOf } from './list-text'

interface Labelling<Value> {
  label: string
  /** Other names for it, in spreadsheets and in brackets after an item. */
  aliases?: string[]
  hint?: string
  group?: string
  long?: boolean
  signed?: boolean
  placeholder?: string
  /** Hides it in the form while it would mean nothing. */
  appliesTo?(entry: Record<string, unknown>): boolean
  /** What the values of a choice are called. */
  names?: Record<string, string>
  /** For a value that is typed in words of its own, such as a price. `read` may refuse. */
  text?: { write(value: Value): string; read(text: string): Value }
}

const labellings = new WeakMap<z.ZodType, Labelling<unknown>>()

/** Label the outermost schema. An optional object is a part that can be ticked on and off. */
export function labelled<Schema extends z.ZodType>(
  schema: Schema,
  label: string,
  more: Omit<Labelling<z.output<Schema>>, 'label'> = {},
): Schema {
  const copy = schema.clone()
  labellings.set(copy, { label, ...more } as Labelling<unknown>)
  return copy
}

export interface EntryField extends Pick<
  Labelling<unknown>,
  'label' | 'aliases' | 'hint' | 'appliesTo'
> {
  /** Its path: "weapon.attack". */
  key: string
  group: string
  input: FieldInput
  /** It switches a part on or off. */
  isPart?: boolean
  /** What it holds until something is written. */
  usual: FieldValue
  /** Undefined while the part that holds it is off. */
  read(entry: object): FieldValue | undefined
  /** Switches its part on if need be. Refuses a value that does not fit. */
  write(entry: object, typed: FieldValue): void
}

type Fields = Record<string, unknown>

interface Codec {
  input: FieldInput
  shown(value: unknown): FieldValue
  stored(typed: FieldValue): unknown
}

const innermost = (schema: z.ZodType): z.ZodType =>
  'innerType' in schema.def ? innermost(schema.def.innerType as z.ZodType) : schema

function plainInput(schema: z.ZodType, labelling: Labelling<unknown>): FieldInput {
  const { signed, long, placeholder, names } = labelling
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' }
  if (schema instanceof z.ZodNumber) {
    const [min, max] = [Math.max(schema.minValue ?? 0, -1e6), Math.min(schema.maxValue ?? 0, 1e6)]
    return { kind: 'number', min, max, signed, fractional: schema.format !== 'safeint' }
  }
  if (!(schema instanceof z.ZodEnum)) return { kind: 'text', long, placeholder }
  const values = schema.options.map(String)
  return {
    kind: 'choice',
    options: values.map((value) => ({ value, label: names?.[value] ?? capitalised(value) })),
  }
}

function codecOf(schema: z.ZodType, labelling: Labelling<unknown>): Codec {
  const { label, text, placeholder } = labelling
  const inner = innermost(schema)
  const typedAs = (shown: Codec['shown'], read: (typed: string) => unknown): Codec => ({
    input: { kind: 'text', placeholder },
    shown: (value) => (value === undefined ? '' : shown(value)),
    stored: (typed) => (String(typed).trim() === '' ? undefined : read(String(typed).trim())),
  })
  if (text) return typedAs(text.write, text.read)
  if (inner instanceof z.ZodArray) {
    const input = plainInput(inner.element as z.ZodType, labelling)
    const read = (typed: string) => entriesOf(typed).map((each) => accepted({ label, input }, each))
    const entries = input.kind === 'choice' ? input.options.map(({ value }) => value) : undefined
    const codec = typedAs((list) => (list as string[]).join(', '), read)
    return { ...codec, input: { kind: 'text', placeholder, entries } }
  }
  const input = plainInput(inner, labelling)
  const stored = (typed: FieldValue): FieldValue => accepted({ label, input }, typed)
  if (!(schema instanceof z.ZodOptional)) return { input, shown: (it) => it as FieldValue, stored }
  if (input.kind === 'flag')
    return { input, shown: Boolean, stored: (it) => stored(it) || undefined }
  return typedAs((value) => (typeof value === 'number' ? numeral(value) : String(value)), stored)
}

interface Part {
  path: string
  group: string
  find(entry: object): Fields | undefined
  make(entry: object): Fields
}

function fieldsIn(object: z.ZodObject, part: Part): EntryField[] {
  return Object.entries<z.ZodType>(object.shape).flatMap(([name, schema]): EntryField[] => {
    const labelling = labellings.get(schema)
    if (!labelling) return []
    const { label, aliases, hint, appliesTo, group = part.group } = labelling
    const inner = innermost(schema)
    const isPart = inner instanceof z.ZodObject && !labelling.text
    const { input, shown, stored } = codecOf(isPart ? z.boolean().optional() : schema, labelling)
    const field: EntryField = {
      key: part.path + name,
      label,
      aliases,
      hint,
      appliesTo,
      group,
      input,
      usual: shown(schema.safeParse(undefined).data) ?? '',
      read: (entry) => part.find(entry) && shown(part.find(entry)?.[name]),
      write(entry, typed) {
        const holder = part.make(entry)
        const value = isPart ? stored(typed) && (holder[name] ?? {}) : stored(typed)
        const { data, error } = schema.safeParse(value)
        if (error) refuse(`${label}: ${error.issues[0]?.message}.`)
        holder[name] = data
      },
    }
    if (!isPart) return [field]
    const within = fieldsIn(inner, {
      path: `${field.key}.`,
      group: label,
      find: (entry) => part.find(entry)?.[name] as Fields | undefined,
      make: (entry) => (part.make(entry)[name] ??= inner.parse({})) as Fields,
    })
    return [{ ...field, group: label, isPart }, ...within]
  })
}

const whole = (entry: object): Fields => entry as Fields

export const formOf = (schema: z.ZodObject): EntryField[] =>
  fieldsIn(schema, { path: '', group: '', find: whole, make: whole })

/** A whole number that is shown with its sign. */
export const bonusSchema = (label: string, usual = 0): z.ZodDefault<z.ZodInt> =>
  labelled(z.int().min(-99).max(99).default(usual), label, { signed: true })

export const amountSchema = (label: string, usual: number, hint?: string): z.ZodDefault<z.ZodInt> =>
  labelled(z.int().min(0).max(999).default(usual), label, { hint })
