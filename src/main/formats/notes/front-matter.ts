import { posix } from 'node:path'
import { parse } from 'yaml'
import type { Note } from '@shared/contract/journal'
import { escapeMarkdown } from '@shared/markdown/escape'
import { capitalised, folded } from '@shared/words'
import { isObject } from '../core/json'
import type { JsonObject } from '../core/json'

const LONGEST_FRONT_MATTER = 20_000

const KINDS: [Note['kind'], RegExp][] = [
  ['person', /^(person|people|npcs?|characters?)$/i],
  ['place', /^(places?|locations?)$/i],
  ['plot', /^(plots?|quests?|adventures?)$/i],
]

export interface Page {
  title: string
  /** Other names that links may know it by. */
  aliases: string[]
  kind: Note['kind']
  body: string
}

/** Front matter that is not a set of properties is just the top of the note. */
function split(text: string): [properties: JsonObject, rest: string] {
  const [whole = '', yaml] =
    /^---[ \t]*\n([^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text.slice(0, LONGEST_FRONT_MATTER)) ??
    []
  try {
    const properties: unknown =
      yaml && parse(yaml, { schema: 'failsafe', logLevel: 'error', maxAliasCount: 0 })
    return isObject(properties) ? [properties, text.slice(whole.length)] : [{}, text]
  } catch {
    return [{}, text]
  }
}

const valuesOf = (value: unknown): string[] =>
  typeof value === 'object' && value
    ? Object.values(value).flatMap(valuesOf)
    : value
      ? [String(value)]
      : []

/** A heading that a template fills in with the note's name. */
const OWN_NAME = /^(`=\s*this(\.file)?\.name`|\{\{title\}\})$/

/** The title is the front matter's, or else the file's name: many notes open with one heading. */
export function readPage(path: string, text: string): Page {
  const [{ title, aliases, ...properties }, rest] = split(text)
  const [opening = '', heading = ''] = /^\s*# +(\S.{0,200})(?:\n|$)/.exec(rest) ?? []
  const named = valuesOf(title).join(' ') || posix.parse(path).name
  const hints = [
    properties.kind,
    properties.type,
    properties.tags,
    path.split('/').slice(0, -1).reverse(),
  ].flatMap(valuesOf)
  const kind = hints
    .map((hint) => KINDS.find(([, pattern]) => pattern.test(hint))?.[0])
    .find(Boolean)
  const list = Object.entries({ 'also called': aliases, ...properties })
    .filter(([, value]) => valuesOf(value).length > 0)
    .map(
      ([key, value]) => `- **${escapeMarkdown(capitalised(key))}:** ${valuesOf(value).join(', ')}`,
    )
  const prose = rest
    .slice(OWN_NAME.test(heading) || folded(heading) === folded(named) ? opening.length : 0)
    .replace(/^\n+/, '')
    .trimEnd()
  return {
    title: named.replace(/[[\]|#\s]+/g, ' ').trim() || 'Untitled',
    aliases: valuesOf(aliases),
    kind: kind ?? 'other',
    body: [prose, list.join('\n')].filter(Boolean).join('\n\n'),
  }
}
