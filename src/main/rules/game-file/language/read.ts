/** From a game file's text to its plain data, and from a fault back to its line. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import type { Document, YAMLError } from 'yaml'
import { z } from 'zod'
import { LONGEST_GAME_FILE } from '@shared/imports'
import { messageOf } from '@shared/refusal'
import { listed } from '@shared/words'
import { gameSchema } from './schema'
import type { GameSpec } from './schema'
import { suggestion } from './site'
import type { Fault, Path } from './site'

export interface Problem {
  line: number
  message: string
}

export interface ReadFile {
  spec?: GameSpec
  problems: Problem[]
  placed(fault: Fault): Problem
}

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of “key: value” lines',
  record: 'a group of “key: value” lines',
}

/** The keys that belong at a path. */
function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const [first, ...rest] = path
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((each) => keysAt(each, path))
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest)
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest)
  if (schema instanceof z.ZodObject)
    return first === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[first], rest)
  return schema && 'unwrap' in schema ? keysAt((schema as z.ZodOptional).unwrap(), path) : []
}

const isWrongType = ([issue]: z.core.$ZodIssue[]): boolean =>
  issue?.code === 'invalid_type' && issue.path.length === 0

function faultsOf(issue: z.core.$ZodIssue, above: Path = []): Fault[] {
  const path = [...above, ...(issue.path as Path)]
  const it = `“${path.findLast((step) => typeof step === 'string') ?? 'the file'}”`
  const saying = (message: string): Fault[] => [{ path, message: `${it} ${message}` }]
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `“${key}” means nothing in ${it}${suggestion(key, keysAt(gameSchema(), path))}${key.includes(' ') || /[()]/.test(key) ? '. Inside { } or [ ], put quotation marks round anything with a comma' : ''}`,
      }))
    case 'invalid_union': {
      const meant = issue.errors.find((each) => !isWrongType(each))
      if (meant) return meant.flatMap((each) => faultsOf(each, path))
      if (issue.input === null || issue.input === undefined) return saying('needs a value')
      const types = issue.errors.map(
        ([each]) => TYPES[(each as z.core.$ZodIssueInvalidType).expected] ?? '',
      )
      return saying(`should be ${listed(types.slice(0, 2), 'or')}`)
    }
    case 'invalid_key':
      return saying(issue.issues[0]?.message ?? 'cannot be a name')
    case 'invalid_type':
      return saying(
        issue.input === undefined
          ? 'is missing'
          : `should be ${TYPES[issue.expected] ?? issue.expected}`,
      )
    case 'invalid_value':
      return saying(`should be ${listed(issue.values.map(String), 'or')}`)
    case 'too_big':
      return saying(
        issue.origin === 'number'
          ? `can be ${issue.maximum} at most`
          : `is longer than ${issue.maximum}`,
      )
    case 'too_small':
      return saying(issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty')
    default:
      return saying(issue.message)
  }
}

/** Of the deepest part of the path that is in the file. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents
  let offset = 0
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined
    node = isSeq(node) ? node.items[Number(step)] : pair?.value
    const start = pair?.key ?? node
    if (isNode(start)) offset = start.range?.[0] ?? offset
  }
  return offset
}

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'text with “: ” in it needs quotation marks round it, or else the next line is indented too far',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  DUPLICATE_KEY: 'this key is given twice',
}

/** Where an alias stands inside the very thing that it repeats. */
function endlessAlias(document: Document): number | undefined {
  let offset: number | undefined
  visit(document, {
    Alias(_, { source, range }, above) {
      if (above.some((each) => isNode(each) && each.anchor === source)) offset ??= range?.[0]
    },
  })
  return offset
}

export function readFile(source: string): ReadFile {
  const lineCounter = new LineCounter()
  const isTooLong = source.length > LONGEST_GAME_FILE
  const document = parseDocument(isTooLong ? '' : source, {
    lineCounter,
    prettyErrors: false,
    merge: true,
  })
  const at = (offset: number, message: string): Problem => ({
    line: lineCounter.linePos(offset).line || 1,
    message,
  })
  const placed = ({ path, message }: Fault): Problem => at(offsetOf(document, path), message)
  const failing = (...problems: Problem[]): ReadFile => ({ problems, placed })

  if (isTooLong)
    return failing(
      at(0, `a game file can have ${LONGEST_GAME_FILE.toLocaleString('en')} letters at most`),
    )
  const [error] = document.errors
  if (error)
    return failing(
      at(
        error.pos[0],
        ADVICE[error.code] ?? `this is not YAML (${error.message}): check how far it is indented`,
      ),
    )
  const endless = endlessAlias(document)
  if (endless !== undefined)
    return failing(at(endless, 'this goes round in a loop: it repeats what it is part of'))
  try {
    const { data, error } = gameSchema().safeParse(document.toJS(), { reportInput: true })
    if (data) return { spec: data, problems: [], placed }
    return failing(...error.issues.flatMap((issue) => faultsOf(issue)).map(placed))
  } catch (error) {
    // The library throws at an alias that is unknown, or that would blow the file up.
    return failing(at(0, `this is not YAML (${messageOf(error)})`))
  }
}
