/** Markdown files as notes. Links between them become `[[links]]`, and their pictures come along. */
import { posix } from 'node:path'
import { LONGEST_TITLE } from '@shared/journal'
import { pictureAddress } from '@shared/markdown/references'
import { LONGEST_PAGE } from '@shared/pages'
import { messageOf, Refusal, refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import type { Bundle } from '../core/bundle'
import { decode } from '../core/decode'
import { isMarkdownName } from '../core/format'
import type { Format } from '../core/format'
import { LIMITS } from '../core/limits'
import { quoted } from '../core/text'
import { addPicture } from '../pictures/picture-set'
import type { PictureSet } from '../pictures/picture-set'
import { rewritePointers } from './links'
import type { Destination, Pointer } from './links'
import { fileHashOf, readManifest } from './manifest'
import type { Manifest } from './manifest'
import { readNoteFile } from './note-file'
import type { NoteFile } from './note-file'

export interface ReadNote extends NoteFile {
  /** Within the vault. */
  path: string
  /** Before it was told apart from another note's. */
  ownTitle: string
  fileHash: string
}

export interface ReadNotes {
  /** Where the folder or the zip is. Pasted text is nowhere. */
  location?: string
  /** False for a file that came without the rest of its folder. */
  isWhole: boolean
  notes: ReadNote[]
  /** Empty unless Bothy wrote the vault. */
  manifest: Manifest
  pictures: PictureSet
  warnings: string[]
  problems: string[]
  /** The bundle's other files: neither notes nor pictures in them. */
  unused: string[]
}

const isAddress = (target: string): boolean => /^([a-z][\w+.-]*:|\/\/)/i.test(target)

const keyOf = (path: string): string =>
  folded(isMarkdownName(path) ? path.replace(/\.\w+$/, '') : path)

/** A zip is often of the vault's folder, rather than of what is in it. */
function rootOf(bundle: Bundle): string {
  const paths = bundle.name === '' ? bundle.paths() : []
  const [top = ''] = /^[^/]+\//.exec(paths[0] ?? '') ?? []
  return paths.every((path) => path.startsWith(top)) ? top : ''
}

class NoteReader {
  readonly read: ReadNotes
  private readonly root: string
  private readonly notes = new Map<string, ReadNote>()
  /** Paths, by what a link might call them: any end of the path, or an alias, in any case. */
  private readonly known = new Map<string, string>()
  private readonly titles = new Set<string>()
  private readonly hashes = new Map<string, string | undefined>()

  constructor(
    private readonly bundle: Bundle,
    paths: string[],
    isWhole: boolean,
  ) {
    this.root = rootOf(bundle)
    const { location } = bundle
    const manifest = readManifest(bundle, this.root)
    this.read = {
      location,
      isWhole,
      manifest,
      notes: [],
      pictures: new Map(),
      warnings: [],
      problems: [],
      unused: [],
    }

    // Of several files with one name, Obsidian takes the one nearest the top.
    const depthOf = (path: string): number => path.split('/').length
    const topFirst = (all: string[]): string[] => all.toSorted((a, b) => depthOf(a) - depthOf(b))
    for (const path of topFirst(bundle.paths())) {
      const steps = path.split('/')
      for (const from of steps.keys()) this.know(steps.slice(from).join('/'), path)
    }
    for (const path of topFirst(paths)) this.trying(path, paths.length > 1, () => this.add(path))
    for (const path of paths) {
      const note = this.notes.get(path)
      const linked = (text: string): string =>
        rewritePointers(text, (pointer) => this.follow(path, pointer))
      if (note)
        this.read.notes.push({
          ...note,
          body: linked(note.body),
          properties: linked(note.properties),
        })
    }
    const notes = new Set(paths)
    this.read.unused = bundle.paths().filter((path) => !notes.has(path) && !this.hashes.has(path))
  }

  private know(name: string, path: string): void {
    if (!this.known.has(keyOf(name))) this.known.set(keyOf(name), path)
  }

  private trying(path: string, namesFile: boolean, work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal) || !namesFile) throw error
      this.read.problems.push(`${path}: ${error.message}`)
    }
  }

  private add(path: string): void {
    const bytes = this.bundle.read(path, LIMITS.textBytes)
    if (!bytes)
      return void this.read.warnings.push(`${path} leads out of the folder, and was not followed.`)
    const text = decode(bytes) ?? refuse('It is not text.')
    if (text.length > LONGEST_PAGE)
      refuse(`It is too long: a note can hold ${LONGEST_PAGE.toLocaleString('en')} letters.`)
    const inVault = path.slice(this.root.length)
    const note = readNoteFile(inVault, text.replaceAll('\0', '').normalize('NFC'))
    const title = this.freeTitle(path, note)
    this.notes.set(path, {
      ...note,
      title,
      ownTitle: note.title,
      path: inVault,
      fileHash: fileHashOf(text),
    })
    for (const alias of note.aliases) this.know(alias, path)
  }

  private freeTitle(path: string, note: NoteFile): string {
    const stem = note.title
      .slice(0, LONGEST_TITLE - 6)
      .toWellFormed()
      .trim()
    const folder = posix
      .basename(note.folder)
      .replace(/[[\]|#.]/g, '')
      .slice(0, 40)
    let title =
      this.titles.has(folded(stem)) && folder
        ? `${stem.slice(0, LONGEST_TITLE - 50)} (${folder})`
        : stem
    for (let copy = 2; this.titles.has(folded(title)); copy++) title = `${stem} ${copy}`
    if (title !== stem)
      this.read.warnings.push(`${path} has the title of another note, so it is ${quoted(title)}.`)
    this.titles.add(folded(title))
    return title
  }

  private follow(from: string, pointer: Pointer): Destination | undefined {
    const { form, embeds, target, anchor } = pointer
    const isWiki = form === 'wiki'
    if (target === '') return isWiki || !anchor ? undefined : { title: '' }
    const file = (isWiki ? target : (target.split('?')[0] ?? '')).replaceAll('\\', '/')
    const near = posix
      .join(file.startsWith('/') ? this.root : posix.dirname(from), file)
      .replace(/^\//, '')
    const isNear = keyOf(this.known.get(keyOf(near)) ?? '') === keyOf(near)
    const path = (isNear ? this.known.get(keyOf(near)) : this.known.get(keyOf(file))) ?? near
    const isNote =
      this.notes.has(path) || isMarkdownName(file) || (isWiki && !/\.\w{2,4}$/.test(file))
    if (isNote && (isWiki || !isAddress(target))) return this.link(from, path, pointer)
    if (!embeds) return undefined
    try {
      return { picture: pictureAddress(this.picture(path, target)) }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.read.warnings.push(
        `${from}: the picture ${quoted(target)} was left out. ${messageOf(error)}`,
      )
      return undefined
    }
  }

  private link(from: string, path: string, { form, target }: Pointer): Destination | undefined {
    const title = this.notes.get(path)?.title ?? this.neighboursTitle(path)
    if (!title && form !== 'wiki')
      this.read.warnings.push(
        `${from}: the link to ${quoted(path)} leads to no note in the folder.`,
      )
    const leadsThereAlready = form === 'wiki' && folded(target) === folded(title ?? '')
    return title && !leadsThereAlready ? { title } : undefined
  }

  /** A file imported alone may link to one beside it, which will have this title when it follows. */
  private neighboursTitle(path: string): string | undefined {
    const file = isMarkdownName(path) ? path : `${path}.md`
    const bytes = this.bundle.read(file, LIMITS.textBytes)
    return bytes && readNoteFile(file, decode(bytes) ?? '').title
  }

  private picture(path: string, target: string): string {
    const known = this.hashes.get(path)
    if (known) return known
    const [, inline] = /^data:image\/\w+;base64,(.*)/.exec(target) ?? []
    if (!inline && isAddress(target)) refuse('Bothy reads nothing from outside the folder.')
    this.hashes.set(path, undefined)
    const bytes = inline ? Buffer.from(inline, 'base64') : this.bundle.read(path, LIMITS.fileBytes)
    const hash = addPicture(this.read.pictures, bytes ?? refuse('It is not in the folder.'))
    this.hashes.set(path, hash)
    return hash
  }
}

export const readNotes = (bundle: Bundle, paths: string[], isWhole = true): ReadNotes =>
  new NoteReader(bundle, paths, isWhole).read

export const markdownNote: Format<{ kind: 'notes'; notes: ReadNotes }> = {
  name: 'Markdown',
  claims: ({ path, as, zip }) => !zip && (as ? as === 'notes' : isMarkdownName(path)),
  read: ({ bundle, path }) => [{ kind: 'notes', notes: readNotes(bundle, [path], false) }],
}

/** Text that is nothing else. */
export const textNote: typeof markdownNote = {
  ...markdownNote,
  name: 'Text',
  claims: ({ path, text }) =>
    /\S/.test(text) &&
    (/\.(txt|text)$/i.test(path) || /^(#+ \S|---$)|\[\[.+?\]\]/m.test(text.slice(0, 4096))),
}
