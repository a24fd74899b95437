/** Every page as a file of an Obsidian vault. */
import { posix } from 'node:path'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Found } from '@main/campaign/core/draft'
import { followLink, refTo } from '@main/campaign/core/links'
import { nounOf } from '@main/campaign/core/record-index'
import { asNote } from '@main/campaign/pages/notes'
import { allPages } from '@main/campaign/pages/pages'
import { sources } from '@main/campaign/pages/sources'
import { rowOf } from '@main/campaign/records/rows'
import { fileStem } from '@main/formats/core/files'
import { readNoteFile, writeNoteFile } from '@main/formats/notes/note-file'
import { rewritePointers } from '@main/formats/notes/links'
import { picturesIn, replacePictures } from '@shared/markdown/references'
import { NOTE_KIND_NAMES } from '@shared/notes'
import type { Ref } from '@shared/ref'
import { capitalised, folded, plural } from '@shared/words'
import type { Checkpoint } from '../checkpoint'
import { contentOf, pageHashOf } from '../page-content'

export interface VaultFile {
  path: string
  text: string
  page: Ref
  title: string
  pageHash: string
  /** Each one's hash and path. */
  pictures: [hash: string, path: string][]
}

const keyOf = ({ kind, id }: Ref): string => `${kind}/${id}`

/** A name that every system accepts, and that a link can hold. */
const safeName = (title: string): string => fileStem(title.replace(/[[\]#^]/g, ' '))

/** A note's kind is read back from its folder, where nothing else gives it. */
function folderOf(found: Found): string {
  const note = asNote(found)
  if (!note) return capitalised(plural(nounOf(found.of, found.value)))
  const isTold = readNoteFile('a.md', `---\n${note.properties}\n---\n`).kind === note.kind
  if (note.folder || isTold) return note.folder.split('/').filter(Boolean).map(safeName).join('/')
  return note.kind === 'other' ? '' : NOTE_KIND_NAMES[note.kind].many
}

/** Without `.md`. A page goes back under the name that it came with, unless it has been renamed. */
function placesOf(
  table: CampaignTable,
  pages: Found[],
): Map<string, { path: string; title: string }> {
  const cameAs = new Map(
    table.records.all(sources).map((source) => [source.page && keyOf(source.page), source]),
  )
  const taken = new Set<string>()
  return new Map(
    pages.map((found) => {
      const [key, title] = [keyOf(refTo(found)), rowOf(found)?.title ?? '']
      const source = cameAs.get(key)
      const isAsItCame = source && (title === source.title || title.startsWith(`${source.title} (`))
      const name = safeName(isAsItCame ? posix.parse(source.path).name : title)
      const wanted = posix.join(folderOf(found), name)
      let path = wanted
      for (let copy = 2; taken.has(folded(path)); copy++) path = `${wanted} ${copy}`
      taken.add(folded(path))
      return [key, { path, title }]
    }),
  )
}

export async function vaultFiles(
  table: CampaignTable,
  checkpoint: Checkpoint,
): Promise<VaultFile[]> {
  const pages = allPages(table)
  const places = placesOf(table, pages)
  const byName = Map.groupBy(places.values(), ({ path }) => folded(posix.basename(path)))

  /** Obsidian follows a link by the file's name alone, or by its path if several have that name. */
  function linkTo(name: string): { title: string } | undefined {
    const target = followLink(table, name)
    const path = target && places.get(keyOf(refTo(target)))?.path
    if (!path) return undefined
    const title =
      byName.get(folded(posix.basename(path)))?.length === 1 ? posix.basename(path) : path
    return folded(title) === folded(name) ? undefined : { title }
  }
  const links = new Map<string, ReturnType<typeof linkTo>>()
  const linked = (text: string): string =>
    rewritePointers(text, ({ form, target }) => {
      if (form !== 'wiki' || target === '') return undefined
      if (!links.has(target)) links.set(target, linkTo(target))
      return links.get(target)
    })

  const files: VaultFile[] = []
  for (const found of pages) {
    await checkpoint('Writing the pages', files.length / pages.length)
    const page = refTo(found)
    const { path = '', title = '' } = places.get(keyOf(page)) ?? {}
    const content = contentOf(found)
    const pictures = new Map(
      picturesIn(content.body).flatMap((hash) => {
        const type = table.store.pictures.info(hash)?.type
        return type
          ? [[hash, `Pictures/${hash.slice(0, 16)}.${posix.basename(type)}`] as const]
          : []
      }),
    )
    const up = '../'.repeat(path.split('/').length - 1)
    const body = replacePictures(linked(content.body), (hash) => up + (pictures.get(hash) ?? hash))
    const text = writeNoteFile(`${path}.md`, {
      ...content,
      title,
      body,
      properties: linked(content.properties),
    })
    files.push({
      path: `${path}.md`,
      text,
      page,
      title,
      pageHash: pageHashOf(content),
      pictures: [...pictures],
    })
  }
  return files
}
