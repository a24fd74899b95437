/** What a campaign stores for any game file, and what its formulas are worked out against. */
import { z } from 'zod'
import type { Term } from '@shared/explained'
import type { FieldValue } from '@shared/fields'
import { capitalised } from '@shared/words'
import type * as core from '../../core/character'
import type { CommonSheet } from '../../core/common-sheet'
import type * as tables from '../../core/table'

export type Value = FieldValue

export interface Sheet extends CommonSheet {
  /** By key. A gauge that is untouched has none. Those that the file no longer names are kept. */
  values: Record<string, Value>
  /** Uses gone from limited abilities, by name. */
  spent: Record<string, number>
}

export const turnsSchema = z.object({
  /** Initiative, by id. */
  scores: z.record(z.string(), z.number()).default({}),
  /** Whose turns have begun this round, and whose are over. */
  begun: z.array(z.string()).default([]),
  acted: z.array(z.string()).default([]),
  moved: z.record(z.string(), z.number()).default({}),
})

export interface FileGame {
  sheet: Sheet
  turns: z.output<typeof turnsSchema>
  memory: Record<string, never>
}

export type Table = tables.Table<FileGame>

export type Character = core.Character<Sheet>

export interface Scope {
  table: Table
  who: Character
  target?: Character
  /** Answers, results and whatever `let` has named. */
  locals: Record<string, Value>
  /** Of the attack being made. */
  tags?: readonly string[]
  /** Of the latest roll. */
  faces?: number[]
  /** Nobody will see the odds or the working, as in a forecast. */
  isUnwatched?: boolean
  /** What a character who is being made starts with, by label. It is told once, at the end. */
  start?: Map<string, string>
}

/** Every scope has every key, since formulas read objects of one shape far faster. */
export const scopeOf = (
  table: Table,
  who: Character,
  locals: Scope['locals'] = {},
  isUnwatched = false,
): Scope => ({
  table,
  who,
  target: undefined,
  locals,
  tags: undefined,
  faces: undefined,
  isUnwatched,
  start: undefined,
})

export interface Formula {
  get(scope: Scope): Value
  /** The parts that it adds up. */
  terms(scope: Scope): Term[]
  label: string
}

export const numberOf = (value: Value | undefined): number =>
  typeof value === 'number' ? value : Number(value) || 0

/** One of the fields that the game file gives its items. */
export const traitOf = (item: object, key: string): Value | undefined =>
  (item as Record<string, Value | undefined>)[key]

/** "maxHp" for "hp". */
export const maxKey = (key: string): string => `max${capitalised(key)}`

/** "Hit points" for "hitPoints", unless it has a label. */
export const labelOf = (key: string, { label }: { label?: string } = {}): string =>
  label ?? capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
