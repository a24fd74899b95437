/** Files, folders and pasted text, read into plain data. Nothing here touches a campaign. */
import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, posix, resolve } from 'node:path'
import { memberKey } from '@shared/imports'
import type { NamedKind, NamedKinds } from '@shared/imports'
import type { Progress } from '@shared/jobs'
import { Refusal, refuse } from '@shared/refusal'
import { ADVENTURE } from './adventure/adventure'
import { ARCHIVE } from './archive/schema'
import type { InputPart, Inputs } from './content'
import { fileIn, folderBundle, isZip, memoryBundle, zipBundle } from './core/bundle'
import type { Bundle } from './core/bundle'
import { causeOf } from './core/files'
import { InputFile, isMarkdownName } from './core/format'
import { checkSize, LIMITS } from './core/limits'
import { gameFile } from './games/game-file'
import { statBlocksIn } from './monsters/in-text'
import { markdownNote, readNotes } from './notes/markdown-notes'
import { formatOf, recognise } from './recognise'

const PASTED = 'Pasted text'

/** A pack of maps or tables comes with one of these, and is no folder of notes for that. */
const READ_ME = /^(read.?me|licen[cs]e|copying|credits|sources|changelog)\b/i

type DistributedOmit<From, Keys extends PropertyKey> = From extends unknown
  ? Omit<From, Keys>
  : never

/** `part` tells it from the others of the same input. */
type Found = DistributedOmit<InputPart, 'input' | 'source'> & { part?: string }

/** What the GM has said of one input, and what the campaign can use. */
interface Reading extends Pick<Inputs, 'takesStatBlocks'> {
  as?: NamedKind
  kindOf(member: string): NamedKinds[string] | undefined
}

async function orUnreadable(read: () => Promise<Found[]>): Promise<Found[]> {
  try {
    return await read()
  } catch (error) {
    const reason =
      error instanceof Refusal ? error.message : `It could not be read: ${causeOf(error)}.`
    return [{ kind: 'unreadable', reason }]
  }
}

async function opened(
  bundle: Bundle,
  path: string,
  bytes: Uint8Array,
  as?: NamedKind,
): Promise<InputFile> {
  // A file may use the pictures beside it, but its folder is not searched.
  const read: Bundle['read'] = (other, most) => (other === path ? bytes : bundle.read(other, most))
  const file = new InputFile(path, bytes, { ...bundle, paths: () => [path], read }, as)
  if (isZip(bytes)) file.zip = await zipBundle(bytes, fileIn(bundle, path))
  return file
}

async function fromFile(file: InputFile): Promise<Found[]> {
  const contents = await recognise(file)
  return contents.map((each) => ({
    ...each,
    file: fileIn(file.bundle, file.path),
    part: contents.length > 1 && each.kind === 'sheet' ? each.sheet.name : undefined,
  }))
}

async function fromAnyFile(file: InputFile): Promise<Found[]> {
  const found = await orUnreadable(() => fromFile(file))
  const isText =
    found.every(({ kind }) => ['sheet', 'notes', 'unreadable'].includes(kind)) && file.isText
  return found.map((each) => ({ ...each, isText }))
}

async function fromMember(bundle: Bundle, path: string, as?: NamedKind): Promise<Found[]> {
  const bytes =
    bundle.read(path, LIMITS.fileBytes) ??
    refuse('It leads out of the folder, and was not followed.')
  const file = await opened(bundle, path, bytes, as)
  if (file.zip && !formatOf(file)) refuse('It is a zip. Import it on its own.')
  return fromAnyFile(file)
}

async function fromMembers(bundle: Bundle, paths: string[], reading: Reading): Promise<Found[]> {
  const found: Found[] = []
  for (const member of paths) {
    const named = reading.kindOf(member)
    const as = named === 'apart' ? undefined : (named ?? reading.as)
    for (const each of await orUnreadable(() => fromMember(bundle, member, as)))
      found.push({ ...each, member, part: each.part ? `${member}, ${each.part}` : member })
  }
  return found
}

/** Other programs write files of those names too. */
const isIndex = (bundle: Bundle, path: string): boolean =>
  [ARCHIVE, ADVENTURE].some(({ index, format }) => {
    const bytes = posix.basename(path) === index && bundle.read(path, LIMITS.fileBytes)
    return !!bytes && Buffer.from(bytes).includes(`"${format}"`)
  })

/** Any stat blocks, and unless they are all that it is for, what it is otherwise read as. */
async function withStatBlocks(
  bundle: Bundle,
  paths: string[],
  { as, takesStatBlocks }: Reading,
  otherwise: () => Promise<Found[]>,
): Promise<Found[]> {
  const [lone, another] = paths
  const isLone = lone !== undefined && another === undefined
  const isWanted = takesStatBlocks && (as ?? 'cells') === 'cells'
  const found =
    isWanted && statBlocksIn(bundle, paths, isLone ? posix.parse(lone).name : 'Monsters')
  if (!found) return otherwise()
  const { isWhole, ...bestiary } = found
  const file = isLone ? fileIn(bundle, lone) : bundle.location
  if (isWhole || as) return [{ ...bestiary, file, isText: isLone }]
  return [...(await otherwise()), { ...bestiary, file, part: 'stat blocks' }]
}

/** A folder or a zip: an archive or adventure, or notes with their pictures, or else so many files. */
async function fromBundle(bundle: Bundle, reading: Reading): Promise<Found[]> {
  const paths = bundle.paths()
  if (paths.length === 0) refuse('There is nothing in it.')
  if (paths.includes('content.xml') || paths.includes('[Content_Types].xml'))
    refuse('It is a document of a kind that Bothy does not read. Save it as text or Markdown.')
  const index = paths.find((path) => isIndex(bundle, path))
  if (index) return fromMember(bundle, index)
  const { apart = [], members = [] } = Object.groupBy(paths, (path) =>
    reading.kindOf(path) ? 'apart' : 'members',
  )
  const markdown = members.filter(isMarkdownName)
  if (markdown.length === 0) return fromMembers(bundle, paths, reading)
  const rest = { ...bundle, paths: () => members }
  const together = await withStatBlocks(rest, markdown, reading, () =>
    fromFolder(rest, markdown, reading),
  )
  return [
    ...together.map((each) =>
      each.member === undefined ? { ...each, members, isText: false } : each,
    ),
    ...(await fromMembers(bundle, apart, reading)),
  ]
}

async function fromFolder(bundle: Bundle, markdown: string[], reading: Reading): Promise<Found[]> {
  if ((reading.as ?? 'notes') !== 'notes') return fromMembers(bundle, bundle.paths(), reading)
  const notes = {
    kind: 'notes',
    format: markdownNote.name,
    notes: readNotes(bundle, markdown),
  } as const
  const { unused } = notes.notes
  if (markdown.every((path) => READ_ME.test(posix.basename(path))))
    return [...(await fromMembers(bundle, unused, reading)), notes]
  const warnings = unused.map(
    (path) => `${path} is not a note or a picture in one, and was left out.`,
  )
  return [{ ...notes, warnings }]
}

function fromLoneFile(file: InputFile, reading: Reading): Promise<Found[]> {
  if (file.zip && !formatOf(file)) return fromBundle(file.zip, reading)
  const isProse =
    (file.isPasted && !gameFile.claims(file)) ||
    isMarkdownName(file.path) ||
    /\.txt$/i.test(file.path)
  return withStatBlocks(file.bundle, isProse ? [file.path] : [], reading, () => fromAnyFile(file))
}

function openingOf(path: string): Buffer {
  const opening = Buffer.alloc(16)
  const file = openSync(path, 'r')
  try {
    readSync(file, opening)
  } finally {
    closeSync(file)
  }
  return opening
}

async function fromPath(path: string, reading: Reading): Promise<Found[]> {
  const stats = statSync(path)
  if (stats.isDirectory()) return fromBundle(folderBundle(path), reading)
  if (!stats.isFile()) refuse('It is not an ordinary file.')
  const opening = openingOf(path)
  if (opening.toString() === 'SQLite format 3\0')
    return [{ kind: 'campaign', format: 'Bothy campaign', path, file: realpathSync(path) }]
  checkSize('It', stats.size, isZip(opening) ? LIMITS.bundleBytes : LIMITS.fileBytes)
  return fromLoneFile(
    await opened(folderBundle(dirname(path)), basename(path), readFileSync(path), reading.as),
    reading,
  )
}

function fromPasted(text: string, reading: Reading): Promise<Found[]> {
  const bytes = Buffer.from(text)
  return fromLoneFile(
    new InputFile(PASTED, bytes, memoryBundle(new Map([[PASTED, bytes]])), reading.as),
    reading,
  )
}

/** Never throws: what cannot be read says why. */
export async function readInputs(
  { paths, text, kinds = {}, takesStatBlocks }: Inputs,
  report?: (progress: Progress) => void,
): Promise<InputPart[]> {
  const names = [
    ...paths.map((path) => basename(resolve(path))),
    ...(text === undefined ? [] : [PASTED]),
  ]
  const parts: InputPart[] = []
  for (const [input, name] of names.entries()) {
    report?.({ doing: `Reading ${name}`, share: input / names.length })
    const [path, named] = [paths[input], kinds[input]]
    const reading: Reading = {
      takesStatBlocks,
      as: named === 'apart' ? undefined : named,
      kindOf: (member) => kinds[memberKey(input, member)],
    }
    const found = await orUnreadable(() =>
      path === undefined ? fromPasted(text ?? '', reading) : fromPath(resolve(path), reading),
    )
    for (const { part, ...content } of found)
      parts.push({ ...content, input, source: part ? `${name}, ${part}` : name })
  }
  return parts
}
