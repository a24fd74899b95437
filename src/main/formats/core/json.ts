import { messageOf, refuse } from '@shared/refusal'
import { checkCount, LIMITS } from './limits'

export type JsonObject = Record<string, unknown>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether text opens as JSON does, and not as a Markdown link or a title in brackets. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\/\/.*\n\s*)*(\{\s*["}/]|\[\s*([{\]"/]|\[\s*["[\]{\d]|\d+\s*[,\]]\s*(\d|$)))/.test(
    text.slice(0, 4096),
  )

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0
    while (text[at - 1 - slashes] === '\\') slashes++
    if (slashes % 2 === 0) return at + 1
  }
  return text.length
}

/**
 * One pass that holds the text to the nesting limit, and blanks out the comments and trailing
 * commas of JSON written by hand. Values that follow each other, a line each, become a list.
 */
function tidied(text: string): string {
  const marks = /["[\]{}]|\/\/.*|\/\*[^]*?(?:\*\/|$)|,(?=\s*[\]}])/g
  const pieces: string[] = []
  let [depth, copied, values] = [0, 0, 0]
  for (let found; (found = marks.exec(text));) {
    const [mark] = found
    if (mark === '"') marks.lastIndex = endOfString(text, found.index)
    else if (mark === ']' || mark === '}') depth--
    else if (mark === '[' || mark === '{') {
      if (depth === 0 && values++ > 0) pieces.push(text.slice(copied, (copied = found.index)), ',')
      checkCount('levels of nesting', ++depth, LIMITS.nesting)
    } else {
      pieces.push(text.slice(copied, found.index), mark.replace(/./g, ' '))
      copied = marks.lastIndex
    }
  }
  const whole = pieces.join('') + text.slice(copied)
  return values > 1 ? `[${whole}]` : whole
}

/** Where text first fails to be JSON. The parser does not always say, so its openings are tried. */
function placeOfMistake(json: string): string {
  const mayGoOn = (length: number): boolean => {
    try {
      return JSON.parse(json.slice(0, length)) !== undefined
    } catch (error) {
      return !messageOf(error).startsWith('Unexpected token')
    }
  }
  let [good, bad] = [0, json.length]
  while (bad - good > 1) {
    const middle = (good + bad) >> 1
    if (mayGoOn(middle)) good = middle
    else bad = middle
  }
  const lines = json.slice(0, bad).split('\n')
  return `line ${lines.length}, column ${lines.at(-1)?.length}`
}

export function parseJson(text: string): unknown {
  const json = tidied(text)
  try {
    return JSON.parse(json)
  } catch (error) {
    const message = messageOf(error)
    const isCutShort =
      /end of JSON|Unterminated string/.test(message) || !/[\]}]$/.test(json.trimEnd())
    if (isCutShort) refuse('It is JSON that stops before its end. Was it saved or copied whole?')
    const [, line, column] = /\(line (\d+) column (\d+)\)$/.exec(message) ?? []
    const place = line ? `line ${line}, column ${column}` : placeOfMistake(json)
    return refuse(`It is JSON with a mistake at ${place}.`)
  }
}
