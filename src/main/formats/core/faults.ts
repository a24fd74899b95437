/** What is wrong with a value that does not fit its schema, in a GM's words. */
import type { z } from 'zod'
import { isObject } from './json'
import { quoted } from './text'

const TYPES: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  array: 'a list',
  object: 'a group of values',
}

const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  const { code, input } = issue
  const not = typeof input === 'object' ? '' : `, not ${quoted(String(input))}`
  if (input === undefined || input === null || input === '') return 'is missing'
  if (code === 'unrecognized_keys') return `has no place for ${quoted(issue.keys.join(', '))}`
  if (code === 'invalid_type') return `should be ${TYPES[issue.expected] ?? issue.expected}${not}`
  if (code === 'too_big' && issue.origin === 'string') return `is over ${issue.maximum} letters`
  if (code === 'too_big') return `should be ${issue.maximum} at most${not}`
  if (code === 'too_small' && issue.origin === 'array') return 'is empty'
  if (code === 'too_small')
    return `should be ${issue.inclusive ? 'at least' : 'over'} ${issue.minimum}${not}`
  return `cannot be ${typeof input === 'object' ? 'read' : quoted(String(input))}`
}

/** What a GM calls some keys. The others are only put into words. */
const KEY_WORDS: Record<string, string> = {
  timespans: 'months',
  timespan: 'month',
  global_week: 'weekdays',
  dynamic_data: 'today',
  current: 'today',
  currentDate: 'today',
  every: 'interval',
  days: 'length',
  numberOfDays: 'length',
  cycleLength: 'cycle',
  line_of_sight: 'walls',
  portals: 'doors',
}

const keyInWords = (key: string): string =>
  KEY_WORDS[key] ?? key.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()

/** "the length of the month “Thaw”", by the last list on the way to it. */
function placeOf(path: PropertyKey[], root: unknown): string {
  const at = path.findLastIndex((step) => typeof step === 'number')
  const key = path.slice(at + 1).at(-1)
  const what = key === undefined ? '' : `the ${keyInWords(String(key))}`
  const entryAt = path.findLastIndex(
    (step, index) => typeof step === 'number' && typeof path[index - 1] === 'string',
  )
  if (entryAt < 0)
    return path.some((step) => KEY_WORDS[String(step)] === 'today') && path.length > 1
      ? `${what} of today’s date`
      : what || 'it'
  const entry = path
    .slice(0, entryAt + 1)
    .reduce<unknown>((holder, step) => Object(holder)[step], root)
  const noun = keyInWords(String(path[entryAt - 1])).replace(/s$/, '')
  const name = isObject(entry) && typeof entry.name === 'string' && entry.name
  const which = name ? `the ${noun} ${quoted(name)}` : `${noun} ${Number(path[entryAt]) + 1}`
  return what ? `${what} of ${which}` : which
}

/** The value, or else what is wrong with it, in a GM's words. */
export function tried<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
): { value: Value; fault?: undefined } | { value?: undefined; fault: string } {
  const { data, error } = schema.safeParse(given, { error: inPlainWords })
  if (!error) return { value: data }
  const { path = [], message = '', code } = error.issues[0] ?? {}
  const isSentence = code === 'custom' || message.startsWith('it ')
  return { fault: isSentence ? message : `${placeOf(path, given)} ${message}` }
}
