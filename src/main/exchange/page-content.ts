/** The part of a page that a vault's file holds. */
import type { Found } from '@main/campaign/core/draft'
import { asNote } from '@main/campaign/pages/notes'
import { proseOf } from '@main/campaign/pages/pages'
import { hashOf } from '@main/formats/notes/manifest'
import type { Note } from '@shared/notes'

export type PageContent = Pick<Note, 'body' | 'aliases' | 'properties'>

export const contentOf = (found: Found): PageContent =>
  asNote(found) ?? { body: proseOf(found), aliases: [], properties: '' }

export const pageHashOf = ({ body, aliases, properties }: PageContent): string =>
  hashOf(body.trim(), properties, ...aliases)
