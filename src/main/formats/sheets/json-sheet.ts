/** JSON as a table: an entry is a row, and its keys are the headings. */
import { WHAT_IS_READ } from '@shared/imports'
import { refuse } from '@shared/refusal'
import type { Format } from '../core/format'
import { isObject, parseJson } from '../core/json'
import type { JsonObject } from '../core/json'
import { checkCount, LIMITS } from '../core/limits'
import { quoted } from '../core/text'
import { RowGatherer } from './sheet'
import type { Cell, Sheet, SheetContent } from './sheet'

/** Joins the keys of nested objects: "skills › melee". */
export const NESTED = ' › '

const CREATURES = /^(creatures|characters|monsters|bestiary|party|npcs)$/i
const LISTS = new RegExp(`${CREATURES.source}|^(rows|entries|results|data)$`, 'i')

const isName = (key: string): boolean => /^\s*name\s*$/i.test(key)

/** `{ name: 'lute', weight: 2 }` is "lute (weight 2)", as it would be typed. */
function textOf(value: unknown): string {
  // Two numbers are a range of rolls.
  if (Array.isArray(value))
    return value.map(textOf).join(value.length === 2 && value.every(Number.isInteger) ? '-' : '; ')
  if (!isObject(value)) return String(value ?? '')
  const { name, ...rest } = value
  const details = Object.entries(rest)
    .map(([key, each]) => `${key} ${textOf(each)}`)
    .join(', ')
  return name && details ? `${textOf(name)} (${details})` : textOf(name) + details
}

/** Something with a name is one value, such as a weapon, unless that name is the entry's own. */
const flattened = (entry: JsonObject, prefix = ''): [string, string][] =>
  Object.entries(entry).flatMap(([key, value]) =>
    isObject(value) && !('name' in value && (prefix || Object.keys(entry).some(isName)))
      ? flattened(value, prefix + key + NESTED)
      : [[prefix + key, textOf(value)] as [string, string]],
  )

function sheetOf(name: string, entries: unknown[]): Sheet {
  checkCount('rows', entries.length, LIMITS.rows)
  const gatherer = new RowGatherer()
  if (!entries.some(isObject)) {
    entries.forEach((entry, index) =>
      gatherer.add(`entry ${index + 1}`, [entry].flat().map(textOf)),
    )
    return { name, rows: gatherer.rows }
  }
  const records = entries.map((entry, index) =>
    isObject(entry)
      ? new Map(flattened(entry))
      : refuse(`Entry ${index + 1} is not an object, as the others are.`),
  )
  const headings = [...new Set(records.flatMap((record) => [...record.keys()]))]
  gatherer.add('the keys', headings)
  records.forEach((record, index) =>
    gatherer.add(
      `entry ${index + 1}`,
      headings.map((heading) => record.get(heading) ?? ''),
    ),
  )
  return { name, rows: gatherer.rows }
}

/** A list, one entry, entries keyed by name or by roll, or an object that holds lists. */
function readJsonSheets(json: unknown, name: string): { sheets: Sheet[]; warnings: string[] } {
  const alone = (entries: unknown[]): ReturnType<typeof readJsonSheets> => ({
    sheets: [sheetOf(name, entries)],
    warnings: [],
  })
  if (!isObject(json)) return alone([json].flat())
  const pairs = Object.entries(json)
  const isEntry = pairs.some(([key]) => isName(key))
  const lists = pairs.filter(
    (pair): pair is [string, unknown[]] =>
      Array.isArray(pair[1]) && (LISTS.test(pair[0]) || (!isEntry && pair[1].some(isObject))),
  )
  if (lists.length > 0) {
    const title = typeof json.name === 'string' ? json.name : name
    const dice = typeof json.dice === 'string' ? json.dice : undefined
    const unread = pairs.filter(
      ([key]) => !isName(key) && key !== 'dice' && !lists.some(([list]) => list === key),
    )
    return {
      sheets: lists.map(([key, entries]) => ({
        ...sheetOf(lists.length === 1 ? title : key, entries),
        dice,
        holds: CREATURES.test(key) ? 'creatures' : LISTS.test(key) ? undefined : 'other',
      })),
      warnings: unread.map(
        ([key]) => `The key ${quoted(key)} is outside the list, and was left out.`,
      ),
    }
  }
  if (isEntry) return alone([json])
  if (pairs.every(([key]) => /^\d/.test(key)))
    return alone(pairs.sort(([a], [b]) => parseInt(a) - parseInt(b)))
  if (!pairs.every(([, value]) => isObject(value))) {
    refuse(`It is JSON of a kind that Bothy does not know. ${WHAT_IS_READ}`)
  }
  return alone(pairs.map(([key, value]) => ({ name: key, ...(value as JsonObject) })))
}

export const jsonSheets: Format<SheetContent> = {
  name: 'JSON',
  claims: ({ json, path, text }) =>
    json !== undefined || (/\.json$/i.test(path) && /^\s*[[{]/.test(text)),
  read({ json, text, name }) {
    const { sheets, warnings } = readJsonSheets(json ?? parseJson(text), name)
    return sheets.map((sheet, index) => ({ kind: 'sheet', sheet, warnings: index ? [] : warnings }))
  },
}

/** A list of objects keyed by heading, without the empty cells. */
export function writeJsonSheet([headings = [], ...rows]: Cell[][]): string {
  const entries = rows.map((cells) =>
    Object.fromEntries(
      cells.flatMap((cell, index) => (cell === '' ? [] : [[headings[index], cell]])),
    ),
  )
  return `${JSON.stringify(entries, null, 2)}\n`
}
