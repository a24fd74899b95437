import { parse } from 'jsonc-parser'
import type { ParseError } from 'jsonc-parser'
import { refuse } from '@shared/refusal'
import { checkCount, LIMITS } from './limits'

export type JsonObject = Record<string, unknown>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether text opens as JSON does, and not as a Markdown link or a title in brackets. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\/\/.*\n\s*)*(\{\s*["}/]|\[\s*([{\]"/]|\[\s*["[\]{\d]|\d+\s*[,\]]\s*(\d|$)))/.test(
    text.slice(0, 4096),
  )

function checkNesting(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return
  checkCount('levels of nesting', depth, LIMITS.nesting)
  for (const each of Object.values(value)) checkNesting(each, depth + 1)
}

/** Comments and trailing commas are forgiven. Objects that follow each other become a list. */
export function parseJson(text: string): unknown {
  const isSeveral = /^\s*\{/.test(text) && /\}[ \n]{0,9}\n\{/.test(text)
  const json = isSeveral ? `[${text.replace(/\}(?=[ \n]{0,9}\n\{)/g, '},')}\n]` : text
  const errors: ParseError[] = []
  let value: unknown
  try {
    value = parse(json, errors, { allowTrailingComma: true })
  } catch {
    // It throws only when it runs out of stack.
    checkCount('levels of nesting', Infinity, LIMITS.nesting)
  }
  const [first] = errors
  if (!first) return (checkNesting(value), value)
  if (first.offset + first.length >= json.trimEnd().length && !/[\]}]$/.test(json.trimEnd()))
    refuse('It is JSON that stops before its end. Was it saved or copied whole?')
  const lines = json.slice(0, first.offset + 1).split('\n')
  return refuse(
    `It is JSON with a mistake at line ${lines.length}, column ${lines.at(-1)?.length}.`,
  )
}
