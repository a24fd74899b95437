/** Settings that are saved as they are changed, described for `FieldControl`. */
import type { Option } from '@shared/actions'
import type { FieldView } from '@shared/fields'

export const numberField = (
  key: string,
  label: string,
  value: number,
  range: { min?: number; max?: number; fractional?: boolean } = {},
): FieldView => ({
  key,
  label,
  group: '',
  value,
  input: { kind: 'number', min: -100_000, max: 100_000, ...range },
})

export const choiceField = (
  key: string,
  label: string,
  value: string,
  options: Option[],
): FieldView => ({
  key,
  label,
  group: '',
  value,
  input: { kind: 'choice', options },
})

export const flagField = (
  key: string,
  label: string,
  value: boolean,
  hint?: string,
): FieldView => ({
  key,
  label,
  group: '',
  hint,
  value,
  input: { kind: 'flag' },
})
