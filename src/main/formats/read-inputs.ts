/** Files, folders and pasted text, read into plain data. Nothing here touches a campaign. */
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { basename, dirname, posix, resolve } from 'node:path'
import type { Progress } from '@shared/imports'
import { Refusal, refuse } from '@shared/refusal'
import { ARCHIVE } from './archive/schema'
import { folderBundle, zipBundle } from './core/bundle'
import type { Bundle } from './core/bundle'
import { causeOf } from './core/files'
import { checkSize, LIMITS } from './core/limits'
import type { Content, Inputs, InputPart } from './content'
import { isMarkdownName, readNotes } from './notes/markdown-notes'
import { isCampaignFile, isZip, recognise, recogniseText } from './recognise'
import { isWorkbook, readWorkbook } from './sheets/xlsx'
import { decode, withPlainLineEnds } from './core/text'

const PASTED = 'Pasted text'

/** A pack of maps or tables comes with one of these, and is no folder of notes for that. */
const READ_ME = /^(read.?me|licen[cs]e|copying|credits|sources|changelog)\b/i

const NO_FILES: Bundle = { name: '', paths: () => [], read: () => undefined }

/** `part` tells it from the others of the same input. */
type Found = Content & { part?: string }

async function orUnreadable(read: () => Found[] | Promise<Found[]>): Promise<Found[]> {
  try {
    return await read()
  } catch (error) {
    const reason =
      error instanceof Refusal ? error.message : `It could not be read: ${causeOf(error)}.`
    return [{ kind: 'unreadable', reason }]
  }
}

async function fromWorkbook(bundle: Bundle, path: string): Promise<Found[]> {
  const sheets = await readWorkbook(bundle)
  if (sheets.length === 0) refuse('It is an empty workbook.')
  return sheets.map((sheet) => ({
    kind: 'sheet',
    sheet: /^sheet ?\d*$/i.test(sheet.name) ? { ...sheet, name: posix.parse(path).name } : sheet,
  }))
}

const named = (contents: Found[]): Found[] =>
  contents.map((each) =>
    contents.length > 1 && each.kind === 'sheet' ? { part: each.sheet.name, ...each } : each,
  )

function fromMember(bundle: Bundle, path: string): Found[] | Promise<Found[]> {
  const bytes =
    bundle.read(path, LIMITS.fileBytes) ??
    refuse('It leads out of the folder, and was not followed.')
  if (!isZip(bytes)) return recognise(bytes, { path, bundle: { ...bundle, paths: () => [path] } })
  const inner = zipBundle(bytes)
  return isWorkbook(inner)
    ? fromWorkbook(inner, path)
    : refuse('It is a zip. Import it on its own.')
}

async function fromMembers(bundle: Bundle, paths: string[]): Promise<Found[]> {
  const found: Found[] = []
  for (const path of paths) {
    for (const each of named(await orUnreadable(() => fromMember(bundle, path))))
      found.push({ ...each, part: each.part ? `${path}, ${each.part}` : path })
  }
  return found
}

/** Other programs write a file of that name too. */
function isArchiveIndex(bundle: Bundle, path: string): boolean {
  const bytes = posix.basename(path) === ARCHIVE.index && bundle.read(path, LIMITS.fileBytes)
  return !!bytes && decode(bytes).text.includes(`"${ARCHIVE.format}"`)
}

/** A folder or a zip: an archive, or notes with their pictures, or else so many files. */
async function fromBundle(bundle: Bundle): Promise<Found[]> {
  const paths = bundle.paths()
  if (paths.length === 0) refuse('There is nothing in it.')
  if (paths.includes('content.xml') || paths.includes('[Content_Types].xml')) {
    refuse(
      'It is a document of a kind that Bothy does not read. Save it as .xlsx, CSV or Markdown.',
    )
  }
  const index = paths.find((path) => isArchiveIndex(bundle, path))
  if (index) return fromMember(bundle, index)
  const markdown = paths.filter(isMarkdownName)
  if (markdown.length === 0) return fromMembers(bundle, paths)

  const notes = readNotes(bundle, markdown)
  if (markdown.every((path) => READ_ME.test(posix.basename(path))))
    return [...(await fromMembers(bundle, notes.unused)), { kind: 'notes', notes }]
  const warnings = notes.unused.map(
    (path) => `${path} is not a note or a picture in one, and was left out.`,
  )
  return [{ kind: 'notes', notes, warnings }]
}

function openingOf(path: string): Uint8Array {
  const opening = Buffer.alloc(16)
  const file = openSync(path, 'r')
  try {
    readSync(file, opening)
  } finally {
    closeSync(file)
  }
  return opening
}

function fromPath(path: string): Found[] | Promise<Found[]> {
  const stats = statSync(path)
  if (stats.isDirectory()) return fromBundle(folderBundle(path))
  if (!stats.isFile()) refuse('It is not an ordinary file.')
  const opening = openingOf(path)
  if (isCampaignFile(opening)) return [{ kind: 'campaign', path }]
  checkSize('It', stats.size, isZip(opening) ? LIMITS.bundleBytes : LIMITS.fileBytes)
  const bytes = readFileSync(path)
  const name = basename(path)
  if (isZip(bytes)) {
    const bundle = zipBundle(bytes)
    return isWorkbook(bundle) ? fromWorkbook(bundle, name) : fromBundle(bundle)
  }
  // A lone file may use the pictures beside it, but its folder is not searched.
  const beside = folderBundle(dirname(path))
  const read: Bundle['read'] = (other, most) => (other === name ? bytes : beside.read(other, most))
  return recognise(bytes, { path: name, bundle: { ...beside, paths: () => [name], read } })
}

/** Never throws: what cannot be read says why. */
export async function readInputs(
  { paths, text }: Inputs,
  report?: (progress: Progress) => void,
): Promise<InputPart[]> {
  const readers = paths.map(
    (path) => [basename(resolve(path)), () => fromPath(resolve(path))] as const,
  )
  if (text !== undefined) {
    readers.push([
      PASTED,
      () =>
        recogniseText(withPlainLineEnds(text), { path: 'Pasted table', bundle: NO_FILES }, true),
    ])
  }
  const inputParts: InputPart[] = []
  for (const [input, [name, read]] of readers.entries()) {
    report?.({ doing: `Reading ${name}`, share: input / readers.length })
    for (const { part, ...content } of named(await orUnreadable(read))) {
      inputParts.push({ ...content, input, source: part ? `${name}, ${part}` : name })
    }
  }
  return inputParts
}
