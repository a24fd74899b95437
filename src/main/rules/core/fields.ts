import type { ListEntry, Option } from '@shared/actions'
import type { Button } from '@shared/calls'
import type { FieldInput, FieldValue } from '@shared/fields'
import { folded } from '@shared/words'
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
  /** Not for a printed sheet: it is soon out of date, or the sheet says it in plainer words. */
  isOffPaper?: boolean
  /** It counts coins or some kind of gear, which a printed sheet then need not list as well. */
  isTally?: boolean
  /** What each entry of a list completes from. Only the editor asks. */
  entries?(table: Table<G>): readonly ListEntry[]
  read(character: Character<G['sheet']>): Value
  /** What “+1” adds to, where that is not what it shows: the level of an untrained skill. */
  changesFrom?(character: Character<G['sheet']>): number | undefined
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
  field: Described<G, string> & Omit<InputOf<'text'>, 'entries'>,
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

export const fieldNamed = <Named extends Pick<Field, 'key' | 'label' | 'aliases'>>(
  fields: readonly Named[],
  name: string,
): Named | undefined =>
  fields.find(({ key, label, aliases = [] }) =>
    [key, label, ...aliases].some((each) => folded(each) === folded(name)),
  )
