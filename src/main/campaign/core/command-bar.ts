import { someone } from '@main/rules/core/phrase'
import type { Reading } from '@shared/actions'
import type { PhraseHelp } from '@shared/contract/play'
import { Refusal } from '@shared/refusal'
import type { Dispatcher } from './dispatcher'
import { turnTo } from './procedures'

/**
 * What a line means: the ruleset's phrases are tried first, then the campaign's. A phrase's
 * refusal counts only if no later phrase can read the line.
 */
export function readLine(dispatcher: Dispatcher, typed: string): Reading | null {
  const line = typed.trim()
  if (line === '') return null
  const words = line.split(/\s+/)
  const table = dispatcher.draft()
  turnTo(table, { actor: someone(words, table)?.found.id })
  let refusal: Refusal | undefined
  for (const phrase of dispatcher.registry.phrases) {
    try {
      const reading = phrase.read([...words], table, line)
      if (reading) return reading
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusal ??= error
    }
  }
  if (refusal) throw refusal
  return null
}

export const phraseHelp = ({ registry }: Dispatcher): PhraseHelp[] =>
  registry.phrases.map(({ example, meaning }) => ({ example, meaning }))
