import { isRef, sameRef } from '@shared/ref'

/**
 * A place in a record, as its fields joined by dots. `*` stands for every element of a list or
 * value of a dictionary, and `#` for every key of a dictionary: `foes.*.creature`, `vigil.#`.
 */
export type PathOf<Value> = Value extends readonly (infer Element)[]
  ? Through<'*', Element>
  : Value extends object
    ? string extends keyof Value
      ? '#' | Through<'*', Value[keyof Value]>
      : { [Key in keyof Value & string]-?: Through<Key, Value[Key]> }[keyof Value & string]
    : never

type Through<Key extends string, Value> =
  Key | `${Key}.${unknown extends Value ? string : PathOf<Value>}`

/** One value that a path leads to. */
export interface Slot {
  value: unknown
  set(value: unknown): void
  /** Takes out the innermost list element or dictionary entry that holds it. */
  drop(): void
}

type Holder = Record<string, unknown>

function dropFrom(holder: Holder, key: string, value: unknown): void {
  if (!Array.isArray(holder)) Reflect.deleteProperty(holder, key)
  else if (holder.includes(value)) holder.splice(holder.indexOf(value), 1)
}

function keySlot(holder: Holder, key: string): Slot {
  const drop = (): void => dropFrom(holder, key, holder[key])
  const set = (renamed: unknown): void => {
    const value = holder[key]
    drop()
    holder[String(renamed)] = value
  }
  return { value: key, set, drop }
}

function within(from: Slot, step: string): Slot[] {
  if (typeof from.value !== 'object' || from.value === null) return []
  const holder = from.value as Holder
  if (step === '#') return Object.keys(holder).map((key) => keySlot(holder, key))
  return (step === '*' ? Object.keys(holder) : [step]).map((key) => {
    const value = holder[key]
    return {
      value,
      set: (next) => void (holder[key] = next),
      drop: step === '*' ? () => dropFrom(holder, key, value) : from.drop,
    }
  })
}

/** Whatever is missing or null on the way is passed over, so any JSON can be walked. */
export function slotsAt(record: unknown, path: string): Slot[] {
  let slots: Slot[] = [{ value: record, set: () => undefined, drop: () => undefined }]
  for (const step of path.split('.')) slots = slots.flatMap((slot) => within(slot, step))
  return slots.filter(({ value }) => value !== undefined && value !== null)
}

export function valuesAt(record: unknown, path: string): unknown[] {
  if (/[.*#]/.test(path)) return slotsAt(record, path).map(({ value }) => value)
  // Most paths are one field, and simulations look them up millions of times.
  const value = (record as Holder | null | undefined)?.[path]
  return value === undefined || value === null ? [] : [value]
}

export const textsAt = (record: unknown, paths: string | readonly string[] = []): string[] =>
  [paths]
    .flat()
    .flatMap((path) => valuesAt(record, path))
    .filter((value): value is string => typeof value === 'string' && value !== '')

/** Whether the path leads to this value, or to a Ref that names the same record. */
export const holds = (record: unknown, path: string, wanted: unknown): boolean =>
  valuesAt(record, path).some((value) =>
    isRef(value) && isRef(wanted) ? sameRef(value, wanted) : value === wanted,
  )
