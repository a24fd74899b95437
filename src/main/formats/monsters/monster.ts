/** Monsters from any source become a sheet of cells, and go the way of any table of creatures. */
import { capitalised } from '@shared/words'
import type { Read } from '../core/format'
import { RowGatherer } from '../sheets/sheet'
import type { SheetContent } from '../sheets/sheet'

/** By heading. Those that a game has no field for are kept as notes. */
export type Monster = Record<string, string | number | undefined>

export interface Feature {
  name: string
  desc: string
}

export const SCORES = [
  'Strength',
  'Dexterity',
  'Constitution',
  'Intelligence',
  'Wisdom',
  'Charisma',
] as const

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** One to a line, as a game file's abilities are kept. */
export const featureLines = (features: Feature[]): string =>
  features
    .map(({ name, desc }) =>
      oneLine(
        [name.replace(/[.:]\s*$/, ''), desc.replace(/\*+|\b_+|_+\b/g, '')]
          .filter(Boolean)
          .join('. '),
      ),
    )
    .filter(Boolean)
    .join('\n')

/** "Dex +4, Con +9". */
export const bonusList = (bonuses: [name: string, bonus: number][]): string =>
  bonuses
    .map(
      ([name, bonus]) =>
        `${capitalised(name.replaceAll('_', ' '))} ${bonus < 0 ? '' : '+'}${bonus}`,
    )
    .join(', ')

export function monsterSheet(
  name: string,
  monsters: Monster[],
  warnings?: string[],
): Read<SheetContent> {
  const isGiven = (monster: Monster, heading: string): boolean => (monster[heading] ?? '') !== ''
  const headings = [...new Set(monsters.flatMap(Object.keys))].filter((heading) =>
    monsters.some((each) => isGiven(each, heading)),
  )
  const gatherer = new RowGatherer()
  gatherer.add('the headings', headings)
  monsters.forEach((monster, index) =>
    gatherer.add(
      `entry ${index + 1}`,
      headings.map((heading) => `${monster[heading] ?? ''}`),
    ),
  )
  return {
    kind: 'sheet',
    sheet: { name, rows: gatherer.rows, holds: 'creatures', isStatBlocks: true },
    warnings,
  }
}

/** What one way of writing monsters finds in a text. */
export interface Found {
  monsters: Monster[]
  warnings: string[]
  /** The text that is no part of any. */
  rest: string
}

export const titleCased = (text: string): string =>
  text.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase())
