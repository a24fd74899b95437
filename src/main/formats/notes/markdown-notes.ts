/** Markdown files as notes. Links between them become `[[links]]`, and their pictures come along. */
import { posix } from 'node:path'
import { LONGEST_NOTE } from '@shared/contract/journal'
import { LONGEST_TITLE } from '@shared/journal'
import { pictureMarkdown } from '@shared/markdown/references'
import { messageOf, Refusal, refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { fileIn } from '../core/bundle'
import type { Bundle } from '../core/bundle'
import { addPicture } from '../pictures/picture-set'
import type { PictureSet } from '../pictures/picture-set'
import { LIMITS } from '../core/limits'
import { decode } from '../core/decode'
import { isMarkdownName } from '../core/format'
import type { Format } from '../core/format'
import { quoted } from '../core/text'
import { readPage } from './front-matter'
import type { Page } from './front-matter'
import { rewritePointers } from './links'
import type { Pointer } from './links'

export interface ReadNotes {
  /** Each with the whole path of its file. */
  notes: (Omit<Page, 'aliases'> & { file?: string })[]
  pictures: PictureSet
  warnings: string[]
  problems: string[]
  /** The bundle's other files: neither notes nor pictures in them. */
  unused: string[]
}

const isAddress = (target: string): boolean => /^([a-z][\w+.-]*:|\/\/)/i.test(target)

const keyOf = (path: string): string =>
  folded(isMarkdownName(path) ? path.replace(/\.\w+$/, '') : path)

class NoteReader {
  readonly read: ReadNotes = {
    notes: [],
    pictures: new Map(),
    warnings: [],
    problems: [],
    unused: [],
  }
  private readonly pages = new Map<string, Page>()
  /** Paths, by what a link might call them: the whole path or the file's name, in any case. */
  private readonly known = new Map<string, string>()
  private readonly hashes = new Map<string, string | undefined>()

  constructor(
    private readonly bundle: Bundle,
    paths: string[],
  ) {
    for (const path of bundle.paths()) this.known.set(keyOf(posix.basename(path)), path)
    for (const path of bundle.paths()) this.known.set(keyOf(path), path)
    const titles = new Set<string>()
    for (const path of paths) this.trying(path, paths.length > 1, () => this.add(path, titles))
    for (const [path, { title, kind, body }] of this.pages) {
      this.read.notes.push({
        title,
        kind,
        file: fileIn(bundle, path),
        body: rewritePointers(body, (pointer) => this.follow(path, pointer)),
      })
    }
    const notes = new Set(paths)
    this.read.unused = bundle.paths().filter((path) => !notes.has(path) && !this.hashes.has(path))
  }

  private trying(path: string, namesFile: boolean, work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal) || !namesFile) throw error
      this.read.problems.push(`${path}: ${error.message}`)
    }
  }

  private add(path: string, titles: Set<string>): void {
    const bytes = this.bundle.read(path, LIMITS.textBytes)
    if (!bytes)
      return void this.read.warnings.push(`${path} leads out of the folder, and was not followed.`)
    const text = decode(bytes) ?? refuse('It is not text.')
    if (text.length > LONGEST_NOTE)
      refuse(`It is too long: a note can hold ${LONGEST_NOTE.toLocaleString('en')} letters.`)
    const page = readPage(path, text.replaceAll('\0', '').normalize('NFC'))
    const stem = page.title
      .slice(0, LONGEST_TITLE - 6)
      .toWellFormed()
      .trim()
    const folder = posix
      .basename(posix.dirname(path))
      .replace(/[[\]|#.]/g, '')
      .slice(0, 40)
    page.title =
      titles.has(folded(stem)) && folder ? `${stem.slice(0, LONGEST_TITLE - 50)} (${folder})` : stem
    for (let copy = 2; titles.has(folded(page.title)); copy++) page.title = `${stem} ${copy}`
    if (page.title !== stem)
      this.read.warnings.push(
        `${path} has the title of another note, so it is ${quoted(page.title)}.`,
      )
    titles.add(folded(page.title))
    this.pages.set(path, page)
    for (const alias of page.aliases)
      if (!this.known.has(folded(alias))) this.known.set(folded(alias), path)
  }

  private follow(from: string, { isPicture, isWiki, target, words }: Pointer): string | undefined {
    const [file = ''] = target.replaceAll('\\', '/').split(/[#?]/)
    const near = posix
      .join(file.startsWith('/') ? '' : posix.dirname(from), file)
      .replace(/^\//, '')
    const path = this.known.get(keyOf(near)) ?? this.known.get(keyOf(file)) ?? near
    const isNote =
      this.pages.has(path) || isMarkdownName(file) || (isWiki && !/\.\w{2,4}$/.test(file))
    if (isNote && (isWiki || !isAddress(target)))
      return this.link(from, path, words || (isWiki ? target : ''), isWiki)
    if (!isPicture) return undefined
    try {
      // In a wiki link, what follows the bar is often a width.
      return pictureMarkdown(
        this.picture(path, target),
        isWiki && /^[\dx]+$/.test(words) ? '' : words,
      )
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.read.warnings.push(
        `${from}: the picture ${quoted(target)} was left out. ${messageOf(error)}`,
      )
      return undefined
    }
  }

  private link(from: string, path: string, words: string, isWiki: boolean): string | undefined {
    const title = this.pages.get(path)?.title ?? this.neighboursTitle(path)
    if (!title && !isWiki)
      this.read.warnings.push(
        `${from}: the link to ${quoted(path)} leads to no note in the folder.`,
      )
    if (!title) return undefined
    const shown = words.replaceAll('|', ' ')
    return shown && shown !== title ? `[[${title}|${shown}]]` : `[[${title}]]`
  }

  /** A file imported alone may link to one beside it, which will have this title when it follows. */
  private neighboursTitle(path: string): string | undefined {
    const file = isMarkdownName(path) ? path : `${path}.md`
    const bytes = this.bundle.read(file, LIMITS.textBytes)
    return (
      bytes &&
      readPage(file, new TextDecoder().decode(bytes.subarray(0, LONGEST_NOTE)).replaceAll('\r', ''))
        .title
    )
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

export const readNotes = (bundle: Bundle, paths: string[]): ReadNotes =>
  new NoteReader(bundle, paths).read

export const markdownNote: Format<{ kind: 'notes'; notes: ReadNotes }> = {
  name: 'Markdown',
  claims: ({ path, as, zip }) => !zip && (as ? as === 'notes' : isMarkdownName(path)),
  read: ({ bundle, path }) => [{ kind: 'notes', notes: readNotes(bundle, [path]) }],
}

/** Text that is nothing else. */
export const textNote: typeof markdownNote = {
  ...markdownNote,
  name: 'Text',
  claims: ({ path, text }) =>
    /\S/.test(text) &&
    (/\.(txt|text)$/i.test(path) || /^(#+ \S|---$)|\[\[.+?\]\]/m.test(text.slice(0, 4096))),
}
