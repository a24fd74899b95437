import type { Option } from '@shared/actions'
import type { FieldInput, FieldValue } from '@shared/fields'

/** A ruling or number that each campaign may set for itself. */
export interface HouseRule<Value extends FieldValue = FieldValue> {
  key: string
  label: string
  group: string
  hint?: string
  input: FieldInput
  fallback: Value
}

type Described<Value extends FieldValue> = Omit<HouseRule<Value>, 'input'>

export const flagRule = (rule: Described<boolean>): HouseRule<boolean> => ({
  ...rule,
  input: { kind: 'flag' },
})

export const numberRule = (
  rule: Described<number> & { min: number; max: number; fractional?: boolean },
): HouseRule<number> => {
  const { min, max, fractional, ...described } = rule
  return { ...described, input: { kind: 'number', min, max, fractional } }
}

export const choiceRule = <const Value extends string>(
  rule: Described<NoInfer<Value>> & { options: (Option & { value: Value })[] },
): HouseRule<Value> => {
  const { options, ...described } = rule
  return { ...described, input: { kind: 'choice', options } }
}

export const valueOf = <Value extends FieldValue>(
  rule: HouseRule<Value>,
  chosen: Record<string, FieldValue>,
): Value => (chosen[rule.key] as Value | undefined) ?? rule.fallback
