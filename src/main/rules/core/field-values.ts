/** A field's value, as it is typed and as it is worded. */
import type { FieldInput, FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import { folded, listed, numeral, readNumber } from '@shared/words'

interface Labelled {
  label: string
  input: FieldInput
}

type NumberInput = Extract<FieldInput, { kind: 'number' }>

function acceptedNumber(label: string, input: NumberInput, given: FieldValue): number {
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
