/** A game file as text. What it says is for the rules to read. */
import { readFileSync, statSync } from 'node:fs'
import { LONGEST_GAME_FILE } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { decode } from '../core/decode'
import type { Format } from '../core/format'
import { checkSize } from '../core/limits'

export interface GameContent {
  kind: 'game'
  text: string
}

export const isGameFileName = (path: string): boolean => /\.ya?ml$/i.test(path)

export const gameFile: Format<GameContent> = {
  name: 'Game file',
  claims: (file) => (isGameFileName(file.path) || file.isPasted) && /^gauges:/m.test(file.text),
  read: ({ text }) => [{ kind: 'game', text }],
}

/** A letter takes four bytes at most. */
export function readGameFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) refuse(`There is no file at ${path}.`)
  checkSize('It', stats.size, 4 * LONGEST_GAME_FILE)
  return decode(readFileSync(path)) ?? refuse('It is not text.')
}
