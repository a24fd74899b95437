/** Foundry's RollTables: one, a list of them, or a compendium with one on each line. */
import { z } from 'zod'
import { parseDice } from '@main/rules/core/dice/parse'
import { refusalOf } from '@shared/refusal'
import type { Format, Read } from '../core/format'
import { isObject } from '../core/json'
import { checkCount } from '../core/limits'
import { fitted, list, or, text, whole } from '../core/schemas'
import { quoted } from '../core/text'
import { RowGatherer } from '../sheets/sheet'
import type { SheetContent } from '../sheets/sheet'
import { nameIn, unmarked } from './foundry-marks'

const MOST_RESULTS = 10_000
const MOST_AT_ONCE = 100

const resultSchema = z.object({
  text: or(text, ''),
  /** Since version 13, these two stand in place of `text`. */
  name: or(text, ''),
  description: or(text, ''),
  range: list(or(whole, undefined)),
  weight: or(whole, 1),
  /** What it links to, by the name that each version has given that. */
  collection: or(text, ''),
  documentCollection: or(text, ''),
  documentUuid: or(text, ''),
})

const tableSchema = z.object({
  name: or(text, ''),
  formula: or(text, ''),
  results: list(resultSchema),
})

type Result = z.output<typeof resultSchema>

const isRollTable = (json: unknown): boolean =>
  isObject(json) &&
  Array.isArray(json.results) &&
  ('formula' in json || json.results.some((each) => isObject(each) && 'drawn' in each))

function textOf({ text, name, description, documentUuid, ...link }: Result): string {
  const title = text || name || (description ? '' : nameIn(documentUuid))
  if (/RollTable/.test(link.collection + link.documentCollection + documentUuid) && title)
    return `[[${title}]]`
  return [...new Set([title, description].map(unmarked))].filter(Boolean).join(': ')
}

interface Row {
  from: number
  to: number
  place: string
  text: string
}

/** Foundry draws every result whose range is rolled, so those that overlap are cut and joined. */
function rowsOf(results: Result[]): Row[] {
  checkCount('results', results.length, MOST_RESULTS)
  let highest = 0
  const all = results.map((result, index): Row => {
    const [from = highest + 1, to = from + result.weight - 1] = result.range
    highest = Math.max(highest, to)
    return { from, to, place: `result ${index + 1}`, text: textOf(result) }
  })
  const cuts = [...new Set(all.flatMap(({ from, to }) => [from, to + 1]))].sort((a, b) => a - b)
  const rows = cuts.slice(1).flatMap((next, index): Row | [] => {
    const [from = 0, to] = [cuts[index], next - 1]
    const drawn = all.filter((each) => each.from <= from && to <= each.to)
    checkCount('results on one roll', drawn.length, MOST_AT_ONCE)
    const text = drawn.flatMap((each) => each.text || []).join('; ')
    return drawn[0] ? { from, to, place: drawn[0].place, text } : []
  })
  // One that runs backwards is kept, to be reported.
  return [...rows, ...all.filter(({ from, to }) => from > to)]
}

function readTable(json: unknown, fileName: string): Read<SheetContent> {
  const { name, formula, results } = fitted(tableSchema, json, 'table')
  const rows = rowsOf(results)
  const [lowest, highest] = [rows[0]?.from, Math.max(0, ...rows.map(({ to }) => to))]
  const gatherer = new RowGatherer()
  gatherer.add('the headings', ['Roll', 'Result'])
  for (const { from, to, place, text } of rows) gatherer.add(place, [`${from} to ${to}`, text])

  const warnings: string[] = []
  let dice = formula.trim()
  // Foundry rolls again until it meets a row, so a die that is too large comes to the same.
  if (lowest === 1 && Number(/^1?d(\d+)$/i.exec(dice)?.[1]) > highest) {
    warnings.push(
      `It says ${dice}, but its rows end at ${highest}, so it is rolled on 1d${highest}.`,
    )
    dice = `1d${highest}`
  } else if (dice && refusalOf(() => parseDice(dice))) {
    warnings.push(`Bothy cannot roll its formula, ${quoted(dice)}.`)
    dice = ''
  }
  const sheet = { name: name || fileName, rows: gatherer.rows, dice, holds: 'table' } as const
  return { kind: 'sheet', sheet, warnings }
}

export const foundryTable: Format<SheetContent> = {
  name: 'Foundry RollTable',
  claims: ({ json }) => isRollTable([json].flat()[0]),
  read: ({ json, name }) => [json].flat().map((table) => readTable(table, name)),
}
