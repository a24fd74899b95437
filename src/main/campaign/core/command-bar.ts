import { firstReading, someone } from '@main/rules/core/phrase'
import { readWhole } from '@main/rules/core/typed-answers'
import type { Reading } from '@shared/actions'
import type { PhraseHelp } from '@shared/contract/play'
import type { Dispatcher } from './dispatcher'
import { turnTo } from './procedures'

/** What a line means: the ruleset's phrases are tried first, then the campaign's. */
export function readLine(
  dispatcher: Dispatcher,
  typed: string,
  selected: string[] = [],
): Reading | null {
  const line = typed.trim()
  if (line === '') return null
  const words = line.split(/\s+/)
  const table = Object.assign(dispatcher.draft(), { selected })
  turnTo(table, { actor: someone(words, table)?.found.id })
  const { phrases } = dispatcher.registry
  return firstReading(phrases, (phrase) => readWhole(phrase, words, table, line)) ?? null
}

export const phraseHelp = ({ registry }: Dispatcher): PhraseHelp[] =>
  registry.phrases.map(({ example, meaning }) => ({ example, meaning }))
