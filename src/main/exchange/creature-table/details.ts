/**
 * The last column of an exported table: whatever the other columns cannot say, such as where each
 * item is carried. A detail is put back only on the value it was taken from, so that it never
 * undoes an edit made in the spreadsheet.
 */
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { Upgrade } from '@main/rules/core/records'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { isObject, parseJson } from '@main/formats/core/json'
import type { JsonObject } from '@main/formats/core/json'

export const DETAILS_HEADING = 'Bothy details'

/** With no `set`, the key is removed. */
const detailsSchema = z.array(
  z.object({ at: z.array(z.string()).min(1), was: z.string(), set: z.unknown().optional() }),
)

/** The first release wrote the bare list. */
const cellSchema = z.union([
  z.object({ sheetVersion: z.int().min(1), details: detailsSchema }),
  detailsSchema.transform((details) => ({ sheetVersion: 1, details })),
])

type Detail = z.output<typeof detailsSchema>[number]

const fingerprint = (value: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify([value]))
    .digest('hex')
    .slice(0, 6)

const own = (holder: unknown, key: string): unknown =>
  isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined

function differences(from: unknown, to: unknown, at: string[]): Detail[] {
  if (isDeepStrictEqual(from, to)) return []
  if (!isObject(from) || !isObject(to)) return [{ at, was: fingerprint(from), set: to }]
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    differences(own(from, key), own(to, key), [...at, key]),
  )
}

/** What would turn the one into the other. Empty if they are alike. */
export function detailsCell(rebuilt: object, original: object, upgrades: Upgrade[]): string {
  const details = differences(rebuilt, original, [])
  // In ASCII, so that nothing that tidies text can alter it.
  const escaped = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const cell = { sheetVersion: upgrades.length + 1, details }
  return details.length === 0 ? '' : JSON.stringify(cell).replace(/[^ -~]/g, escaped)
}

/** A part of an older sheet as it would be today. Undefined if it has no such place any more. */
function upgraded(detail: Detail, upgrades: Upgrade[]): Detail | undefined {
  const [holder, key = '', deeper] = detail.at
  if (holder !== 'sheet' || deeper || detail.set === undefined) return detail
  const alone = { owner: ref('character', ''), stored: () => [], add: () => undefined }
  try {
    const sheet = upgrades.reduce<unknown>((old, upgrade) => upgrade(old as never, alone), {
      [key]: detail.set,
    })
    const set = own(sheet, key)
    return set === undefined ? undefined : { ...detail, set }
  } catch {
    return undefined
  }
}

/** Returns whether every detail still fitted. `upgrades` are those of the ruleset's sheet. */
export function applyDetails(target: object, cell: string, upgrades: Upgrade[]): boolean {
  const { data } = cellSchema.safeParse(parseJson(cell))
  if (!data) refuse('It is not as Bothy wrote it. Empty the cell to do without.')
  const misfits = data.details.filter((written) => {
    const detail = upgraded(written, upgrades.slice(data.sheetVersion - 1))
    if (!detail) return true
    const { at, was, set } = detail
    const [key = ''] = at.slice(-1)
    const holder = at.slice(0, -1).reduce<unknown>(own, target)
    if (!isObject(holder) || key === '__proto__' || fingerprint(own(holder, key)) !== was)
      return true
    if (set === undefined) Reflect.deleteProperty(holder, key)
    else (holder as JsonObject)[key] = set
    return false
  })
  return misfits.length === 0
}
