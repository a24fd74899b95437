import { z } from 'zod'
import { readProperties } from '@main/formats/notes/note-file'
import { collection } from '@main/rules/core/records'
import { LONGEST_TITLE } from '@shared/journal'
import { escapeMarkdown } from '@shared/markdown/escape'
import { descendants } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { NOTE_KINDS } from '@shared/notes'
import type { Note } from '@shared/notes'
import { capitalised } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import type { Found } from '../core/draft'
import { nameKey } from '../core/record-index'

export const newNoteSchema = z.object({
  title: z.string(),
  aliases: z.array(z.string()).default([]),
  folder: z.string().default(''),
  body: z.string().default(''),
  properties: z.string().default(''),
  kind: z.enum(NOTE_KINDS).default('other'),
  audience: z.enum(['everyone', 'gm']).default('gm'),
})

export const notes = collection<Note>({
  kind: 'note',
  noun: 'note',
  schema: newNoteSchema.extend({ id: z.string() }),
  title: 'title',
  aliases: ['aliases.*'],
  prose: ['body', 'properties'],
  rankOf: () => 0,
})

type IsTaken = (title: string) => boolean

export const takenByAnother =
  ({ records }: CampaignTable, ownId?: string): IsTaken =>
  (title) =>
    records.withKey(nameKey(title)).some(({ of, id }) => of === notes && id !== ownId)

/** A title that a `[[link]]` can name, and that no other note has. */
export function freeTitle(wanted: string, isTaken: IsTaken): string {
  const plain = wanted.replace(/[[\]|#\s]+/g, ' ').trim()
  const stem = [...plain].slice(0, LONGEST_TITLE).join('').trim() || 'Untitled'
  let title = stem
  for (let copy = 2; isTaken(title); copy++) title = `${stem} ${copy}`
  return title
}

/** A note is the GM's alone unless it says otherwise. Its pictures must be in the store already. */
export function addNote(
  table: CampaignTable,
  given: z.input<typeof newNoteSchema>,
  isTaken = takenByAnother(table),
): Note {
  const note = newNoteSchema.parse(given)
  const title = freeTitle(note.title, isTaken)
  return table.records.put(notes, { ...note, id: table.newId(), title })
}

export const asNote = ({ of, value }: Found): Note | undefined =>
  of.kind === notes.kind ? (value as Note) : undefined

const listedTags = (values: string[] = []): string[] =>
  values.flatMap((value) => value.match(/[^\s,#]+/g) ?? [])

/** Those of its properties and of its text, without their `#`. */
export const tagsOf = ({ properties, body }: Note): string[] => [
  ...listedTags(readProperties(properties)?.get('tags')),
  ...[...descendants(parsePage(body, 'gm'))].flatMap((node) =>
    typeof node === 'object' && node.kind === 'tag' ? node.name : [],
  ),
]

/** Its aliases and properties, as a Markdown list. */
export function factsOf({ aliases, properties }: Note): string {
  return [['also called', aliases] as const, ...(readProperties(properties) ?? [])]
    .filter(([name, values]) => values.length > 0 && !/^css-?class(es)?$/.test(name))
    .map(([name, values]) => {
      const text =
        name === 'tags'
          ? listedTags(values)
              .map((tag) => `#${tag}`)
              .join(' ')
          : values.join(', ')
      return `- **${escapeMarkdown(capitalised(name.replaceAll('_', ' ')))}:** ${text.replace(/\s+/g, ' ')}`
    })
    .join('\n')
}
