import type { Option } from '@shared/actions'
import type { Button } from '@shared/calls'
import type { FieldInput, FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { folded, listed, numeral, readNumber } from '@shared/words'
import type { Character } from './character'
import type { Game, Table } from './table'

/**
 * One value of a character that the GM can set. The editor, editing in place, "pib −2 hp" on the
 * command bar and the columns of an imported table all go through these.
 */
export interface Field<G extends Game = Game, Value extends FieldValue = FieldValue> {
  key: string
  label: string
  /** Other names for it in spreadsheets and on the command bar: "Str", "Armor". */
  aliases?: string[]
  /** The editor's heading for it. */
  group: string
  hint?: string
  input: FieldInput
  /** Hides it in the editor where it makes no sense, such as XP for a monster. */
  appliesTo?(character: Character<G['sheet']>): boolean
  /** One of the sheet's panels shows it and edits it, so the form does not. */
  isOnPanel?: boolean
  read(character: Character<G['sheet']>): Value
  /**
   * May refuse. Returns the parts of the value that it did not know, such as unlisted gear, so
   * that they can be kept and reported. An import writes fields in the order they are listed.
   */
  write(character: Character<G['sheet']>, value: Value, table: Table<G>): string[] | void
  /** The roll that a change by hand calls for, such as one to keep concentrating. */
  followUp?(character: Character<G['sheet']>, before: Value, table: Table<G>): Button | undefined
}

type Described<G extends Game, Value extends FieldValue> = Omit<Field<G, Value>, 'input'>
type InputOf<Kind> = Omit<Extract<FieldInput, { kind: Kind }>, 'kind'>

export function numberField<G extends Game>(
  field: Described<G, number> & InputOf<'number'>,
): Field<G, number> {
  const { min, max, signed, fractional, ...described } = field
  return { ...described, input: { kind: 'number', min, max, signed, fractional } }
}

export function textField<G extends Game>(
  field: Described<G, string> & InputOf<'text'>,
): Field<G, string> {
  const { placeholder, suggestions, long, ...described } = field
  return { ...described, input: { kind: 'text', placeholder, suggestions, long } }
}

export function choiceField<G extends Game, Value extends string = string>(
  field: Described<G, Value> & { options: (Option & { value: Value })[] },
): Field<G, Value> {
  const { options, ...described } = field
  return { ...described, input: { kind: 'choice', options } }
}

export const flagField = <G extends Game>(field: Described<G, boolean>): Field<G, boolean> => ({
  ...field,
  input: { kind: 'flag' },
})

interface Access<Sheet, Value> {
  read(character: Character<Sheet>): Value
  write(character: Character<Sheet>, value: Value): void
}

/** The `read` and `write` of a field that is simply kept on the sheet. */
export const onSheet = <Sheet, Key extends keyof Sheet>(key: Key): Access<Sheet, Sheet[Key]> => ({
  read: ({ sheet }) => sheet[key],
  write: ({ sheet }, value) => void (sheet[key] = value),
})

type Labelled = Pick<Field, 'label' | 'input'>

function acceptedNumber(label: string, input: InputOf<'number'>, given: FieldValue): number {
  const value = typeof given === 'number' ? given : readNumber(String(given))
  if (value === undefined) refuse(`${label} must be a number, not “${given}”.`)
  if (!input.fractional && !Number.isInteger(value)) {
    refuse(`${label} must be a whole number, not ${numeral(value)}.`)
  }
  if (value < input.min || value > input.max) {
    const range = `${numeral(input.min)} to ${numeral(input.max)}`
    refuse(`${label} must be from ${range}, not ${numeral(value)}.`)
  }
  return value
}

/** A typed or imported value in the form that its field takes, or a refusal that says why not. */
export function accepted({ label, input }: Labelled, given: FieldValue): FieldValue {
  const text = folded(String(given))
  switch (input.kind) {
    case 'number':
      return acceptedNumber(label, input, given)
    case 'text':
      return String(given).trim()
    case 'flag':
      if (/^(true|yes|y|1|x|on)$/.test(text)) return true
      if (/^(false|no|n|0|off|)$/.test(text)) return false
      return refuse(`${label} must be yes or no, not “${given}”.`)
    case 'choice': {
      const { options } = input
      const found = options.find((each) => [each.value, each.label].map(folded).includes(text))
      if (found) return found.value
      const labels = options.map((each) => each.label)
      return refuse(`${label} must be ${listed(labels, 'or')}, not “${given}”.`)
    }
  }
}

/** A value as the log and exported tables word it. */
export function worded({ input }: Labelled, value: FieldValue): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return numeral(value)
  if (input.kind !== 'choice') return value
  return input.options.find((option) => option.value === value)?.label ?? value
}

export const fieldNamed = <G extends Game>(
  fields: readonly Field<G>[],
  name: string,
): Field<G> | undefined =>
  fields.find(({ key, label, aliases = [] }) =>
    [key, label, ...aliases].some((each) => folded(each) === folded(name)),
  )
