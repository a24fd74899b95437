import type { Ruleset } from '../core/ruleset'
import { loadGame } from './load'

export { gameChanges } from './changes'
export { gameJsonSchema } from './language/schema'

export const SHIPPED_FILES = import.meta.glob<string>('/resources/games/*.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
})

const MOST_KEPT = 12
const kept = new Map<string, Ruleset>()

export function interpreted(id: string, source: string): Ruleset {
  const key = `${id}\n${source}`
  if (kept.size > MOST_KEPT) kept.clear()
  const ruleset = kept.get(key) ?? loadGame(source, { id }).ruleset
  kept.set(key, ruleset)
  return ruleset
}

/** Reads a game file and plays its examples. Refuses with the line and cause of what is wrong. */
export function checkedGame(source: string): { ruleset: Ruleset; examples: number } {
  const { ruleset, spec } = loadGame(source, { playsExamples: true })
  return { ruleset, examples: spec.examples.length }
}
