import type { ListEntry, Option } from './actions'

export type FieldValue = number | string | boolean

export type FieldInput =
  | { kind: 'number'; min: number; max: number; signed?: boolean; fractional?: boolean }
  | {
      kind: 'text'
      placeholder?: string
      /** For the whole text. */
      suggestions?: string[]
      /** For each entry of a list. */
      entries?: ListEntry[]
      long?: boolean
    }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'flag' }

/** One editable value, of a character or of the campaign's house rules. */
export interface FieldView {
  key: string
  label: string
  group: string
  hint?: string
  input: FieldInput
  value: FieldValue
}
