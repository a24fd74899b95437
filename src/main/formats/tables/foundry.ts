/** Foundry's RollTables: one, a list of them, or a compendium with one on each line. */
import { z } from 'zod'
import { parseDice } from '@main/rules/core/dice/parse'
import { refusalOf } from '@shared/refusal'
import type { Format, Read } from '../core/format'
import { wordsOf } from '../core/html'
import { isObject } from '../core/json'
import { fitted, list, or, text, whole } from '../core/schemas'
import { quoted } from '../core/text'
import { RowGatherer } from '../sheets/sheet'
import type { SheetContent } from '../sheets/sheet'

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

/** Foundry's inline rolls become dice, and its links their words, or a `[[link]]` if to a table. */
const unmarked = (html: string): string =>
  wordsOf(html)
    .replace(/\[\[(?:\/\w+ )?([^[\]#]{1,100})[^[\]]{0,200}\]\](?:\{[^{}]*\})?/g, (all, dice) =>
      /\dd\d|^d\d/i.test(dice) ? dice.trim() : all,
    )
    .replace(/@(\w+)\[([^[\]]{1,500})\](?:\{([^{}]*)\})?/g, (_, kind, id, label = id) =>
      /RollTable/.test(kind + id) ? `[[${label}]]` : label,
    )

function textOf({ text, name, description, ...link }: Result): string {
  const words = [...new Set([text || name, description].map(unmarked))].filter(Boolean).join(': ')
  const leadsToTable = /RollTable/.test(
    link.collection + link.documentCollection + link.documentUuid,
  )
  return leadsToTable ? `[[${text || name}]]` : words
}

function readTable(json: unknown, fileName: string): Read<SheetContent> {
  const { name, formula, results } = fitted(tableSchema, json, 'table')
  // Foundry draws every result whose range is rolled.
  const rows = new Map<string, { place: string; texts: string[] }>()
  let [lowest, highest] = [Infinity, 0]
  for (const [index, result] of results.entries()) {
    const [from = highest + 1, to = from + result.weight - 1] = result.range
    const row = rows.get(`${from} to ${to}`) ?? { place: `result ${index + 1}`, texts: [] }
    rows.set(`${from} to ${to}`, row)
    row.texts.push(textOf(result))
    ;[lowest, highest] = [Math.min(lowest, from), Math.max(highest, to)]
  }
  const gatherer = new RowGatherer()
  gatherer.add('the headings', ['Roll', 'Result'])
  for (const [range, { place, texts }] of rows)
    gatherer.add(place, [range, texts.filter(Boolean).join('; ')])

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
