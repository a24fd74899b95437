/** Words and dice with formulas in them: "$name loses $(str - 2)", "$(pool)d6". */
import { refusalOf } from '@shared/refusal'
import { parsed } from '../../core/dice/parse'
import type { Source } from '../language/parts'
import type { Site } from '../language/site'
import type { Vocabulary } from './formula'
import type { Formula, Scope, Value } from './game'

export type Template = (scope: Scope) => string

function endOfBracket(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')')
    if (depth === 0) return at + 1
  }
  return text.length
}

function partsOf(vocabulary: Vocabulary, site: Site, text: string): (string | Formula)[] {
  const parts: (string | Formula)[] = []
  const hole = /\$(?:\(|(?:target\.)?[a-z][A-Za-z0-9]*)/g
  let copied = 0
  for (let found; (found = hole.exec(text)); copied = hole.lastIndex) {
    if (found[0] === '$(') hole.lastIndex = endOfBracket(text, found.index + 1)
    parts.push(
      text.slice(copied, found.index),
      vocabulary.formula(site, text.slice(found.index + 1, hole.lastIndex)),
    )
  }
  return [...parts, text.slice(copied)].filter(Boolean)
}

export const valueText = (value: Value): string =>
  typeof value === 'number'
    ? `${Number.isInteger(value) ? value : Number(value.toFixed(3))}`
    : typeof value === 'string'
      ? value
      : value
        ? 'yes'
        : 'no'

function filled(parts: (string | Formula)[]): Template {
  return (scope) => {
    let text = ''
    for (const part of parts) text += typeof part === 'string' ? part : valueText(part.get(scope))
    return text
  }
}

export const template = (vocabulary: Vocabulary, site: Site, text: string): Template =>
  filled(partsOf(vocabulary, site, text.trim()))

/** Dice with nothing to fill in are checked at once. The rest are when they are rolled. */
export function diceTemplate(vocabulary: Vocabulary, site: Site, source: Source): Template {
  const text = String(source).trim()
  const parts = partsOf(vocabulary, site, text)
  const problem = parts.every((part) => typeof part === 'string') && refusalOf(() => parsed(text))
  if (problem)
    site.fault(`“${text}” cannot be rolled: ${problem} A formula in dice is written $(…)`)
  return filled(parts)
}
