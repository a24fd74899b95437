/** One note as a Markdown file, with its properties as front matter. */
import { posix } from 'node:path'
import { isMap, parseDocument, stringify } from 'yaml'
import type { Note } from '@shared/notes'
import { folded } from '@shared/words'

export type NoteFile = Omit<Note, 'id' | 'audience'>

const LONGEST_FRONT_MATTER = 20_000
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/

const KINDS: [Note['kind'], RegExp][] = [
  ['person', /^(person|people|npcs?|characters?)$/i],
  ['place', /^(places?|locations?)$/i],
  ['plot', /^(plots?|quests?|adventures?)$/i],
]

/** A heading that a template fills in with the note's name. */
const OWN_NAME = /^(`=\s*this(\.file)?\.name`|\{\{title\}\})$/

const valuesOf = (value: unknown): string[] =>
  typeof value === 'object' && value
    ? Object.values(value).flatMap(valuesOf)
    : value
      ? [String(value)]
      : []

/** Each property's values, all as text. Undefined if the YAML is not a set of properties. */
export function readProperties(yaml: string): Map<string, string[]> | undefined {
  const document = parseDocument(yaml, { schema: 'failsafe' })
  if (document.errors.length > 0 || !isMap(document.contents)) return undefined
  try {
    const entries = Object.entries(document.toJS({ maxAliasCount: 0 }) as object)
    return new Map(entries.map(([name, value]) => [name, valuesOf(value)]))
  } catch {
    return undefined
  }
}

/** The title and aliases have fields of their own. The rest stays just as it was written. */
const withoutNames = (yaml: string): string =>
  yaml.replace(/^(?:title|alias|aliases):.*(?:\n[ \t-].*)*(?:\n|$)/gm, '').trimEnd()

function withoutOwnHeading(text: string, title: string): string {
  const [opening = '', heading = ''] = /^\s*# +(\S.{0,200})(?:\n|$)/.exec(text) ?? []
  return text.slice(
    OWN_NAME.test(heading) || folded(heading) === folded(title) ? opening.length : 0,
  )
}

/** The title is the front matter's, or else the file's name: many notes open with one heading. */
export function readNoteFile(path: string, text: string): NoteFile {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(text.slice(0, LONGEST_FRONT_MATTER)) ?? []
  // Front matter that is not a set of properties is just the top of the note.
  const properties = yaml ? readProperties(yaml) : undefined
  const valuesAt = (...names: string[]): string[] =>
    names.flatMap((name) => properties?.get(name) ?? [])
  const named = valuesAt('title').join(' ') || posix.parse(path).name
  const folders = path.split('/').slice(0, -1)
  const kind = [...valuesAt('kind', 'type', 'tags'), ...folders.toReversed()]
    .map((hint) => KINDS.find(([, pattern]) => pattern.test(hint))?.[0])
    .find(Boolean)
  return {
    title: named.replace(/[[\]|#\s]+/g, ' ').trim() || 'Untitled',
    aliases: valuesAt('aliases', 'alias'),
    kind: kind ?? 'other',
    folder: folders.join('/'),
    properties: properties ? withoutNames(yaml) : '',
    body: withoutOwnHeading(text.slice(properties ? whole.length : 0), named)
      .replace(/^\n+/, '')
      .trimEnd(),
  }
}

/** What `readNoteFile` would read back as the same note. */
export function writeNoteFile(
  path: string,
  { title, aliases, properties, body }: Omit<NoteFile, 'kind' | 'folder'>,
): string {
  const needsTitle = posix.parse(path).name !== title || FRONT_MATTER.test(body)
  const names = { ...(needsTitle && { title }), ...(aliases.length > 0 && { aliases }) }
  const yaml = [
    Object.keys(names).length > 0 && stringify(names, { lineWidth: 0 }).trimEnd(),
    withoutNames(properties),
  ]
    .filter(Boolean)
    .join('\n')
  const heading = withoutOwnHeading(body, title) === body ? '' : `# ${title}\n\n`
  return `${yaml && `---\n${yaml}\n---\n`}${heading}${body.trimEnd()}\n`
}
