import { z } from 'zod'
import type { Ruleset } from '@main/rules/core/ruleset'

const FILES = import.meta.glob<string>('/resources/samples/*/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
})

/** `resources/samples/<ruleset>/<name>.json`, validated, if that ruleset's sample has one. */
export function sampleFile<Schema extends z.ZodType>(
  { id }: Ruleset,
  name: string,
  schema: Schema,
): z.output<Schema> | undefined {
  const [, text] =
    Object.entries(FILES).find(([path]) => path.endsWith(`/${id}/${name}.json`)) ?? []
  return text === undefined ? undefined : schema.parse(JSON.parse(text))
}

/** A page is written as its paragraphs, which read better in JSON than one long string. */
export const samplePage = z
  .array(z.string())
  .default([])
  .transform((paragraphs) => paragraphs.join('\n\n'))
