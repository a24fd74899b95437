/** For other programs' JSON, which holds numbers as text, and says "nothing" in three ways. */
import { z } from 'zod'
import { refuse } from '@shared/refusal'
import { readNumber } from '@shared/words'
import { tried } from './faults'
import { cleaned } from './text'

const asNumber = (value: unknown): unknown =>
  typeof value === 'string' ? (readNumber(value) ?? value) : value

export const number = z.preprocess(asNumber, z.number())
export const whole = z.preprocess(asNumber, z.int())
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? `${value}` : value),
  z.string().transform(cleaned),
)

/** Missing, null and empty all mean the same. */
export const or = <Value, Fallback>(
  schema: z.ZodType<Value>,
  fallback: Fallback,
): z.ZodType<Value | Fallback> =>
  z
    .preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional())
    .transform((value) => value ?? fallback)

export const flagOr = (fallback: boolean): z.ZodType<boolean> =>
  or(z.union([z.boolean(), text.pipe(z.stringbool())], 'should be true or false'), fallback)

export const flag = flagOr(false)

export const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => or(z.array(item), [])

/** A group of keys, which may be missing if they all may. */
export const part = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> => z.preprocess((value) => value ?? {}, z.object(shape))

export function fitted<Value>(schema: z.ZodType<Value>, given: unknown, noun: string): Value {
  const { value, fault } = tried(schema, given)
  return fault === undefined ? value : refuse(`The ${noun} cannot be read: ${fault}.`)
}
